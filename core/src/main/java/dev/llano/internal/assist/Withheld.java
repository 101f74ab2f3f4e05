package dev.llano.internal.assist;

import dev.llano.internal.text.Word;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Takes one sentence pair back out of the lexicon's counts. Without that, the hints for a sentence
 * that the lexicon was learnt from would be better than any in use, and an adapter trained on them
 * would trust them too far.
 *
 * @param english the words of the pair's translation; empty if nothing is withheld
 */
public record Withheld(Set<String> english) {
  /** For a sentence that the lexicon has not seen. */
  public static final Withheld NOTHING = new Withheld(Set.of());

  /** Withholds the pair that has this translation. */
  public static Withheld pairWith(String translation) {
    return new Withheld(Word.in(translation).stream().map(Word::lower).collect(Collectors.toSet()));
  }

  /** How often something in the pair's Spanish was seen elsewhere. */
  int seen(int count) {
    return english.isEmpty() ? count : Math.max(0, count - 1);
  }

  /** How often it had a translation elsewhere. */
  double linked(String word, double times) {
    return english.contains(word) ? Math.max(0, times - 1) : times;
  }
}
