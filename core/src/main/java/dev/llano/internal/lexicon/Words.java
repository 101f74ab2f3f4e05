package dev.llano.internal.lexicon;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts Spanish or English text into the word forms that the tables are keyed by. */
public final class Words {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]++(?:'\\p{L}++)?");

  private Words() {}

  /** Returns the lower-case words and numbers of a text. Hyphens split, and "'s" is dropped. */
  public static List<String> of(String text) {
    String plain =
        Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT).replace('’', '\'');
    List<String> words = new ArrayList<>();
    for (Matcher found = WORD.matcher(plain); found.find(); ) {
      String word = found.group();
      words.add(word.endsWith("'s") ? word.substring(0, word.length() - 2) : word);
    }
    return words;
  }

  /** Returns whether a word has no digit. */
  public static boolean isAlphabetic(String word) {
    return word.chars().noneMatch(Character::isDigit);
  }
}
