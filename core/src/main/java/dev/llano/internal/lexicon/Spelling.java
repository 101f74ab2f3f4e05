package dev.llano.internal.lexicon;

import dev.llano.internal.text.Word;

/** Compares words by their spelling alone. */
public final class Spelling {
  private static final int SHORTEST_STEM = 3;
  private static final String[] ENDINGS = {
    "ingly", "edly", "ies", "ied", "ing", "ed", "es", "ly", "s", "e", "y"
  };

  private Spelling() {}

  /** Returns what the regular inflections of a lower-case English word have in common. */
  public static String stem(String word) {
    for (String ending : ENDINGS) {
      int length = word.length() - ending.length();
      if (length >= SHORTEST_STEM && word.endsWith(ending)) {
        boolean doubled =
            length > SHORTEST_STEM && word.charAt(length - 1) == word.charAt(length - 2);
        return word.substring(0, doubled ? length - 1 : length);
      }
    }
    int last = word.length() - 1;
    return last >= SHORTEST_STEM
            && word.charAt(last) == word.charAt(last - 1)
            && Character.isLetter(word.charAt(last))
        ? word.substring(0, last)
        : word;
  }

  /**
   * Whether two results of {@link #sounds} belong to cognates: they start alike for most of the
   * shorter one.
   */
  public static boolean alike(String a, String b) {
    int shorter = Math.min(a.length(), b.length());
    int same = 0;
    while (same < shorter && a.charAt(same) == b.charAt(same)) {
      same++;
    }
    return same >= 4 && same >= 0.6 * shorter;
  }

  /** Evens out the spellings in which the two languages differ regularly. */
  public static String sounds(String word) {
    String even =
        Word.plain(word)
            .replace("ph", "f")
            .replace("h", "")
            .replace("y", "i")
            .replace("qu", "c")
            .replace("ti", "ci")
            .replace('k', 'c')
            .replace('z', 'c');
    StringBuilder single = new StringBuilder();
    for (int i = even.startsWith("es") ? 1 : 0; i < even.length(); i++) {
      if (i == 0 || even.charAt(i) != even.charAt(i - 1)) {
        single.append(even.charAt(i));
      }
    }
    return single.toString();
  }
}
