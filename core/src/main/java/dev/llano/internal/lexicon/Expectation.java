package dev.llano.internal.lexicon;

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

  /** Returns this for another range of the sentence. */
  public Expectation at(int from, int to) {
    return new Expectation(from, Math.max(from, to), kind, english);
  }

  /** Whether it is a name that English writes as the source does. */
  public boolean isName() {
    return english.entrySet().stream()
        .anyMatch(word -> word.getValue() >= 0.8 && Character.isUpperCase(word.getKey().charAt(0)));
  }

  /** Whether it is a negation that the translation must keep. */
  public boolean isNegation() {
    return kind == Kind.ESSENTIAL && english.size() > 1 && english.containsKey("not");
  }

  /** The probability of its likeliest translation. */
  public double best() {
    return english.values().stream().mapToDouble(p -> p).max().orElse(0);
  }
}
