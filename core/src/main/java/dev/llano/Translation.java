package dev.llano;

import com.google.common.collect.ImmutableSet;
import dev.llano.readability.Readability;
import dev.llano.readability.ReadabilityScorer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A translated text, with its sentences and what is known about them. Immutable. */
public final class Translation {
  private final String text;
  private final String prose;
  private final List<Sentence> sentences;
  private final List<String> warnings;
  private final boolean maxGradeReached;
  private final Set<String> explainedTerms;

  Translation(
      String text,
      String prose,
      List<Sentence> sentences,
      List<String> warnings,
      boolean maxGradeReached,
      Set<String> explainedTerms) {
    this.text = text;
    this.prose = prose;
    this.sentences = List.copyOf(sentences);
    this.warnings = List.copyOf(warnings);
    this.maxGradeReached = maxGradeReached;
    this.explainedTerms = ImmutableSet.copyOf(explainedTerms);
  }

  /** The translation, in the format and layout of the source. */
  public String text() {
    return text;
  }

  /** Scores the translation's prose by the standard rules; empty if it has no words. */
  public Optional<Readability> readability() {
    return ReadabilityScorer.standard().score(prose);
  }

  /** The sentences in the source's order. One too long for the model is listed in its parts. */
  public List<Sentence> sentences() {
    return sentences;
  }

  /** What may be wrong: every sentence's warnings, and a grade that was not reached. */
  public List<String> warnings() {
    return warnings;
  }

  /** False if {@link TranslateOptions#withMaxGrade} set a grade and the text is still above it. */
  public boolean maxGradeReached() {
    return maxGradeReached;
  }

  /**
   * The hard terms that got a gloss, or that the text explains itself, in order and as they are
   * listed. Give them to {@link Explanations#without} when a text goes on in another call.
   */
  public Set<String> explainedTerms() {
    return explainedTerms;
  }

  /** Returns {@link #text}. */
  @Override
  public String toString() {
    return text;
  }

  /** One sentence and its translation. */
  public static final class Sentence {
    private final int sourceStart;
    private final int sourceEnd;
    private final String text;
    private final Level level;
    private final List<WordChange> changes;
    private final List<Alternative> alternatives;
    private final @Nullable Attention attention;
    private final double confidence;
    private final List<String> warnings;

    Sentence(
        int sourceStart,
        int sourceEnd,
        String text,
        Level level,
        List<WordChange> changes,
        List<Alternative> alternatives,
        @Nullable Attention attention,
        double confidence,
        List<String> warnings) {
      this.sourceStart = sourceStart;
      this.sourceEnd = sourceEnd;
      this.text = text;
      this.level = level;
      this.changes = changes;
      this.alternatives = alternatives;
      this.attention = attention;
      this.confidence = confidence;
      this.warnings = warnings;
    }

    /** The index in the source text of the sentence's first character. */
    public int sourceStart() {
      return sourceStart;
    }

    /** The index in the source text after the sentence's last character. */
    public int sourceEnd() {
      return sourceEnd;
    }

    /** The translation as plain text on one line. It is not escaped, whatever the format. */
    public String text() {
      return text;
    }

    /** The level that was asked for, or the easier one that a maximum grade called for. */
    public Level level() {
      return level;
    }

    /** The word-by-word difference from the neutral translation; empty if the model has none. */
    public List<WordChange> changes() {
      return changes;
    }

    /** Other wordings, best first, if they were asked for. */
    public List<Alternative> alternatives() {
      return alternatives;
    }

    /** The attention weights, if they were asked for and the sentence needed the model. */
    public Optional<Attention> attention() {
      return Optional.ofNullable(attention);
    }

    /**
     * The estimated probability, from 0 to 1, that the neutral translation is right. It is
     * calibrated for the default model on everyday text; for other models it only ranks sentences.
     */
    public double confidence() {
      return confidence;
    }

    /**
     * Whether a person should check this sentence: the model is unsure of it, or something in it is
     * known to be lost or in doubt. {@link #warnings} says which. Other sentences can be wrong too.
     */
    public boolean needsReview() {
      return !warnings.isEmpty();
    }

    /** What may be wrong with this sentence's translation. */
    public List<String> warnings() {
      return warnings;
    }

    /** Returns {@link #text}. */
    @Override
    public String toString() {
      return text;
    }
  }

  /**
   * Another wording of a sentence.
   *
   * @param text the wording, as plain text
   * @param score the search's score, a mean log-probability a token: higher is likelier
   */
  public record Alternative(String text, double score) {
    /** Scores the wording by the standard rules; empty if it has no words. */
    public Optional<Readability> readability() {
      return ReadabilityScorer.standard().score(text);
    }
  }

  /**
   * Where the model looked while it wrote a sentence.
   *
   * @param source the pieces that the model read
   * @param target the pieces that it wrote
   * @param weights one row for each target piece, holding one weight for each source piece
   */
  public record Attention(List<String> source, List<String> target, List<List<Float>> weights) {
    /** Copies the lists. */
    public Attention {
      source = List.copyOf(source);
      target = List.copyOf(target);
      weights = weights.stream().map(List::copyOf).toList();
    }
  }
}
