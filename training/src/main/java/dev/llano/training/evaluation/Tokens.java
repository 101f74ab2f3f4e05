package dev.llano.training.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a line into words and numbers. */
final class Tokens {
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\p{N}++(?:[.,:]\\p{N}++)*+(?:st|nd|rd|th)?|\\p{L}[\\p{L}\\p{M}]*+(?:'\\p{L}++)?|[%$€£°]");
  private static final Pattern OPENS_A_SENTENCE = Pattern.compile("[.?!:…\"“¿¡]");

  /** A token, and whether its place alone would explain a capital letter. */
  record Token(String text, boolean opensSentence) {
    String lower() {
      return text.toLowerCase(Locale.ROOT);
    }

    boolean isWord() {
      return Character.isLetter(text.codePointAt(0));
    }

    boolean isCapitalised() {
      return Character.isUpperCase(text.codePointAt(0))
          && !text.equals("I")
          && !text.startsWith("I'");
    }
  }

  private Tokens() {}

  static List<Token> of(String line) {
    List<Token> tokens = new ArrayList<>();
    Matcher token = TOKEN.matcher(line.replace('’', '\''));
    for (int end = 0; token.find(); end = token.end()) {
      boolean opens = end == 0 || OPENS_A_SENTENCE.matcher(line).region(end, token.start()).find();
      tokens.add(new Token(token.group(), opens));
    }
    return tokens;
  }
}
