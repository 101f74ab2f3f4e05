package dev.llano.internal.sentence;

import dev.llano.WordChange;
import dev.llano.internal.text.Difference;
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
    List<WordChange> changes = new ArrayList<>();
    for (Difference it : Difference.between(fromWords, toWords)) {
      Span replacement = cover(to, it.newStart(), it.newEnd(), text);
      changes.add(
          new WordChange(
              cover(from, it.oldStart(), it.oldEnd(), neutral).of(neutral),
              replacement.of(text),
              replacement.start()));
    }
    return List.copyOf(changes);
  }

  private static Span cover(List<Span> words, int first, int end, String text) {
    int start = first < words.size() ? words.get(first).start() : text.length();
    return new Span(start, end > first ? words.get(end - 1).end() : start);
  }
}
