package dev.llano.readability;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Liang's hyphenation, with the American English patterns and a margin of two at each end. */
final class Hyphenation {
  private static final int MARGIN = 2;
  private static final Node PATTERNS = load();

  /** A trie node. {@code priorities[i]} applies before the pattern's letter {@code i}. */
  private static final class Node {
    final Map<Integer, Node> next = new HashMap<>(2);
    byte[] priorities = {};
  }

  private Hyphenation() {}

  /** Counts the places where a lower-case word may be hyphenated. */
  static int points(String word) {
    int[] letters = ("." + word + ".").codePoints().toArray();
    int[] priorities = new int[letters.length + 1];
    for (int start = 0; start < letters.length; start++) {
      Node node = PATTERNS;
      for (int end = start; end < letters.length; end++) {
        node = node.next.get(letters[end]);
        if (node == null) {
          break;
        }
        for (int i = 0; i < node.priorities.length; i++) {
          priorities[start + i] = Math.max(priorities[start + i], node.priorities[i]);
        }
      }
    }
    int points = 0;
    for (int i = 1 + MARGIN; i < letters.length - MARGIN; i++) {
      points += priorities[i] % 2;
    }
    return points;
  }

  private static Node load() {
    Node root = new Node();
    for (String pattern : WordLists.lines("hyphenation.txt")) {
      Node node = root;
      byte[] priorities = new byte[pattern.length() + 1];
      int letters = 0;
      for (int i = 0; i < pattern.length(); i++) {
        int c = pattern.charAt(i);
        if (c >= '0' && c <= '9') {
          priorities[letters] = (byte) (c - '0');
        } else {
          node = node.next.computeIfAbsent(c, unused -> new Node());
          letters++;
        }
      }
      node.priorities = Arrays.copyOf(priorities, letters + 1);
    }
    return root;
  }
}
