package dev.llano.internal.sentence;

import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Span;
import java.util.List;
import java.util.Locale;

/** Finds the words of a translation that a tag or a quotation should enclose. */
public final class WordRuns {
  private WordRuns() {}

  /**
   * Finds the run of words that best translates a part of the source: the one with the most words
   * from inside that part and the fewest from outside.
   *
   * @return indexes into {@code words}; empty if no word is known to come from that part
   */
  public static Span best(AlignedText text, List<Span> words, Span part) {
    Span best = new Span(0, 0);
    int bestScore = 0;
    int score = 0;
    int first = 0;
    for (int i = 0; i < words.size(); i++) {
      if (score <= 0) {
        score = 0;
        first = i;
      }
      int origin = text.origin(words.get(i).start());
      if (origin != AlignedText.UNKNOWN) {
        // Articles and the like are linked loosely, so they weigh little.
        String word = words.get(i).of(text).toLowerCase(Locale.ROOT);
        boolean loose = EnglishWords.GRAMMAR.contains(word);
        score += part.contains(origin) ? (loose ? 1 : 10) : (loose ? -1 : -5);
      } else if (score > 0) {
        score--;
      }
      if (score > bestScore) {
        bestScore = score;
        best = new Span(first, i + 1);
      }
    }
    return best;
  }
}
