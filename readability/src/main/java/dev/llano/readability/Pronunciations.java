package dev.llano.readability;

/**
 * Syllable counts from the CMU Pronouncing Dictionary. The file is sorted ASCII lines of "word
 * digit", searched where it lies, so loading it parses nothing.
 */
final class Pronunciations {
  private static final byte[] LINES = WordLists.bytes("syllables.txt");

  private Pronunciations() {}

  /** Returns the syllables of a lower-case word, or 0 if the dictionary lacks it. */
  static int syllables(String word) {
    int low = 0;
    int high = LINES.length;
    while (low < high) {
      int start = (low + high) >>> 1;
      while (start > low && LINES[start - 1] != '\n') {
        start--;
      }
      int space = start;
      while (LINES[space] != ' ') {
        space++;
      }
      int order = compare(word, start, space);
      if (order == 0) {
        return LINES[space + 1] - '0';
      } else if (order < 0) {
        high = start;
      } else {
        low = space + 3;
      }
    }
    return 0;
  }

  private static int compare(String word, int start, int end) {
    for (int i = 0; i < Math.min(word.length(), end - start); i++) {
      if (word.charAt(i) != LINES[start + i]) {
        return word.charAt(i) - LINES[start + i];
      }
    }
    return word.length() - (end - start);
  }
}
