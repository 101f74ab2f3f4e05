package dev.llano.bpe;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Detokenizing. Unlike Moses, it also closes up slashes ("km/h") and clock times ("10:30"). */
final class MosesDetokenizer {
  private static final Pattern OPENER = Pattern.compile("[\\p{Sc}(\\[{¿¡]+");
  private static final Pattern CLOSER = Pattern.compile("[,.?!:;%)\\]}]+");
  private static final Pattern CONTRACTION = Pattern.compile("'\\p{L}.*");
  private static final Pattern ELISION = Pattern.compile(".*\\p{L}'");
  private static final Pattern HOUR = Pattern.compile("\\d{1,2}");
  private static final Pattern MINUTES = Pattern.compile("[0-5]\\d");

  private MosesDetokenizer() {}

  static String detokenize(List<String> tokens, Moses language) {
    StringBuilder text = new StringBuilder();
    Set<String> openQuotes = new HashSet<>();
    boolean english = language == Moses.ENGLISH;
    boolean spaceDue = false;
    for (int i = 0; i < tokens.size(); i++) {
      String token = tokens.get(i);
      String previous = i == 0 ? "" : tokens.get(i - 1);
      String next = i + 1 == tokens.size() ? "" : tokens.get(i + 1);
      boolean leansLeft = false;
      boolean leansRight = false;
      if (token.equals("/") || (token.equals(":") && is(HOUR, previous) && is(MINUTES, next))) {
        leansLeft = true;
        leansRight = true;
      } else if (token.equals("\"") || token.equals("'")) {
        boolean possessive = english && token.equals("'") && previous.endsWith("s");
        leansLeft = openQuotes.remove(token) || possessive;
        leansRight = !leansLeft && openQuotes.add(token);
      } else {
        leansLeft = is(CLOSER, token) || (english && is(CONTRACTION, token));
        leansRight = is(OPENER, token) || (language.elides() && is(ELISION, token));
      }
      text.append(spaceDue && !leansLeft ? " " : "").append(token);
      spaceDue = !leansRight;
    }
    return text.toString();
  }

  private static boolean is(Pattern kind, String token) {
    return kind.matcher(token).matches();
  }
}
