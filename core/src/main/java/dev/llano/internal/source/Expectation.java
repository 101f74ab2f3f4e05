package dev.llano.internal.source;

import java.util.Map;

/**
 * A part of the source, and the English words that would show that it has been translated.
 *
 * @param start where it starts in the sentence
 * @param end where it ends
 * @param english each such word, spelt as the model would write it, with its probability
 */
public record Expectation(int start, int end, Kind kind, Map<String, Double> english) {
  /** How much it matters that a part is translated. */
  public enum Kind {
    /** An article, pronoun or preposition: a good translation may drop it. */
    GRAMMAR,
    /** A content word, a name or a mark. */
    CONTENT,
    /** A number, a negation, or text that the caller wants copied. */
    ESSENTIAL
  }
}
