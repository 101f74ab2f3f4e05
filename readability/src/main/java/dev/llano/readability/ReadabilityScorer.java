package dev.llano.readability;

import java.util.Optional;

/**
 * Says how hard a text is to read. Implement it to plug in another language or other rules.
 *
 * <pre>{@code
 * double grade = ReadabilityScorer.standard().score(text).orElseThrow().fleschKincaidGrade();
 * }</pre>
 *
 * <p>The built-in scorers are thread-safe, and load their word lists on first use.
 */
public interface ReadabilityScorer {
  /** English, counted as a careful person would. Nothing is rounded. */
  static ReadabilityScorer standard() {
    return StandardScorer.INSTANCE;
  }

  /**
   * English, counted and rounded exactly as the Python package textstat 0.5.6 does, for comparison
   * with published figures. Like that package, it scores even a text without words.
   */
  static ReadabilityScorer textstat() {
    return TextstatScorer.INSTANCE;
  }

  /** Scores a text. The result is empty if the text has no score because it has no words. */
  Optional<Readability> score(String text);

  /** Returns the number of syllables in one word, in any letter case. */
  int syllables(String word);

  /** Returns whether one word, in any letter case, counts as difficult for Dale-Chall. */
  boolean isDifficult(String word);
}
