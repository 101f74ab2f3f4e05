package dev.llano.training.internal.config;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Guesses which key was meant. The last part counts most, so a key in the wrong section is found.
 */
final class NearestKey {
  private NearestKey() {}

  static String to(String key, Collection<String> known) {
    return Collections.min(
        known,
        Comparator.comparingInt(other -> 4 * edits(leaf(key), leaf(other)) + edits(key, other)));
  }

  private static String leaf(String key) {
    return key.substring(key.lastIndexOf('.') + 1);
  }

  /** Levenshtein distance. */
  private static int edits(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 0; i < a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= b.length(); j++) {
        int swapped = diagonal + (a.charAt(i) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(swapped, 1 + Math.min(row[j], row[j - 1]));
      }
    }
    return row[b.length()];
  }
}
