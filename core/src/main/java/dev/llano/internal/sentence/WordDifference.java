package dev.llano.internal.sentence;

import dev.llano.WordChange;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.List;

/** Compares two wordings word by word, along their longest common subsequence. */
public final class WordDifference {
  private WordDifference() {}

  /** Lists where {@code text} differs from {@code neutral}; punctuation does not count. */
  public static List<WordChange> between(String neutral, String text) {
    if (neutral.equals(text)) {
      return List.of();
    }
    List<Span> from = Span.words(neutral);
    List<Span> to = Span.words(text);
    List<String> fromWords = from.stream().map(word -> word.of(neutral)).toList();
    List<String> toWords = to.stream().map(word -> word.of(text)).toList();
    int[][] common = new int[from.size() + 1][to.size() + 1]; // [suffix of from, suffix of to]
    for (int i = from.size() - 1; i >= 0; i--) {
      for (int j = to.size() - 1; j >= 0; j--) {
        common[i][j] =
            fromWords.get(i).equals(toWords.get(j))
                ? common[i + 1][j + 1] + 1
                : Math.max(common[i + 1][j], common[i][j + 1]);
      }
    }
    List<WordChange> changes = new ArrayList<>();
    int i = 0;
    int j = 0;
    while (i < from.size() || j < to.size()) {
      int firstFrom = i;
      int firstTo = j;
      while ((i < from.size() || j < to.size())
          && !(i < from.size() && j < to.size() && fromWords.get(i).equals(toWords.get(j)))) {
        if (j == to.size() || (i < from.size() && common[i + 1][j] >= common[i][j + 1])) {
          i++;
        } else {
          j++;
        }
      }
      if (i > firstFrom || j > firstTo) {
        Span replacement = cover(to, firstTo, j, text);
        changes.add(
            new WordChange(
                cover(from, firstFrom, i, neutral).of(neutral),
                replacement.of(text),
                replacement.start()));
      }
      i = Math.min(i + 1, from.size());
      j = Math.min(j + 1, to.size());
    }
    return List.copyOf(changes);
  }

  private static Span cover(List<Span> words, int first, int end, String text) {
    int start = first < words.size() ? words.get(first).start() : text.length();
    return new Span(start, end > first ? words.get(end - 1).end() : start);
  }
}
