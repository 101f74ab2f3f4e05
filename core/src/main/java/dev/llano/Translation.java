package dev.llano;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSet;
import dev.llano.readability.Readability;
import dev.llano.readability.ReadabilityScorer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A translated text, with its sentences and what is known about them. An immutable value, which a
 * plain Jackson {@code ObjectMapper} writes and reads back.
 *
 * <p>A {@link Translator} of your own makes one with {@link #of} and the {@code with…} methods,
 * each of which returns a copy.
 */
@JsonPropertyOrder({
  "text",
  "readability",
  "maxGradeReached",
  "explainedTerms",
  "warnings",
  "warningDetails",
  "sentences"
})
@JsonIgnoreProperties(
    value = {"warnings", "maxGradeReached"},
    allowGetters = true,
    ignoreUnknown = true)
public final class Translation {
  private final String text;
  private final Supplier<Optional<Readability>> score;
  private final List<Sentence> sentences;

  /** The warnings that belong to no sentence. */
  private final List<Warning> ownWarnings;

  private final Set<String> explainedTerms;

  private Translation(
      String text,
      Supplier<Optional<Readability>> score,
      List<Sentence> sentences,
      List<Warning> ownWarnings,
      Collection<String> explainedTerms) {
    this.text = requireNonNull(text, "text");
    this.score = score;
    this.sentences = List.copyOf(sentences);
    this.ownWarnings = List.copyOf(ownWarnings);
    this.explainedTerms = ImmutableSet.copyOf(explainedTerms);
  }

  /** Returns a translation that is only a text: it lists no sentences and has no warnings. */
  public static Translation of(String text) {
    return of(text, List.of());
  }

  /** Returns a translation with these sentences, and their warnings. */
  public static Translation of(String text, List<Sentence> sentences) {
    return new Translation(text, scoreOf(text), sentences, List.of(), Set.of());
  }

  @JsonCreator
  static Translation fromJson(
      @JsonProperty(value = "text", required = true) String text,
      @JsonProperty("readability") @Nullable Readability readability,
      @JsonProperty("sentences") @Nullable List<Sentence> sentences,
      @JsonProperty("warningDetails") @Nullable List<Warning> warnings,
      @JsonProperty("explainedTerms") @Nullable List<String> explainedTerms) {
    List<Warning> own = new ArrayList<>(orEmpty(warnings));
    orEmpty(sentences).forEach(sentence -> sentence.warningDetails().forEach(own::remove));
    return new Translation(
        text,
        () -> Optional.ofNullable(readability),
        orEmpty(sentences),
        own,
        orEmpty(explainedTerms));
  }

  /**
   * Says what {@link #readability} scores, where the text holds markup. The default is the text.
   */
  public Translation withProse(String prose) {
    return new Translation(text, scoreOf(prose), sentences, ownWarnings, explainedTerms);
  }

  /** Sets the warnings about the whole text, which follow those of its sentences. */
  public Translation withWarnings(List<Warning> warnings) {
    return new Translation(text, score, sentences, warnings, explainedTerms);
  }

  /** Sets the {@link #explainedTerms}. */
  public Translation withExplainedTerms(Collection<String> terms) {
    return new Translation(text, score, sentences, ownWarnings, terms);
  }

  /** The translation, in the format and layout of the source. */
  @JsonProperty
  public String text() {
    return text;
  }

  /** Scores the translation's prose by the standard rules; empty if it has no words. */
  public Optional<Readability> readability() {
    return score.get();
  }

  /** A plain ObjectMapper refuses an Optional. */
  @JsonProperty("readability")
  @Nullable Readability readabilityOrNull() {
    return readability().orElse(null);
  }

  /** The sentences in the source's order. One too long for the model is listed in its parts. */
  @JsonProperty
  public List<Sentence> sentences() {
    return sentences;
  }

  /** What may be wrong: every sentence's warnings, and a grade that was not reached. */
  @JsonProperty
  public List<String> warnings() {
    List<String> messages = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      for (String message : sentences.get(i).warnings()) {
        messages.add("Sentence " + (i + 1) + ": " + message);
      }
    }
    ownWarnings.forEach(warning -> messages.add(warning.message()));
    return List.copyOf(messages);
  }

  /** The {@link #warnings}, in the same order, each with its kind and its span in the source. */
  @JsonProperty
  public List<Warning> warningDetails() {
    return Stream.concat(
            sentences.stream().flatMap(sentence -> sentence.warningDetails().stream()),
            ownWarnings.stream())
        .toList();
  }

  /** False if {@link TranslateOptions#withMaxGrade} set a grade and the text is still above it. */
  @JsonProperty
  public boolean maxGradeReached() {
    return ownWarnings.stream().noneMatch(it -> it.kind() == Warning.Kind.GRADE_NOT_REACHED);
  }

  /**
   * The hard terms that got a gloss, or that the text explains itself, in order and as they are
   * listed. Give them to {@link Explanations#without} when a text goes on in another call.
   */
  @JsonProperty
  public Set<String> explainedTerms() {
    return explainedTerms;
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof Translation other
        && text.equals(other.text)
        && sentences.equals(other.sentences)
        && ownWarnings.equals(other.ownWarnings)
        && explainedTerms.equals(other.explainedTerms)
        && readability().equals(other.readability());
  }

  @Override
  public int hashCode() {
    return Objects.hash(text, sentences, ownWarnings, explainedTerms);
  }

  /** Returns {@link #text}. */
  @Override
  public String toString() {
    return text;
  }

  /** Most callers never ask for the score, and the first one loads a dictionary. */
  private static Supplier<Optional<Readability>> scoreOf(String prose) {
    requireNonNull(prose, "text");
    return Suppliers.memoize(() -> ReadabilityScorer.standard().score(prose));
  }

  private static <T> List<T> orEmpty(@Nullable List<T> list) {
    return list == null ? List.of() : List.copyOf(list);
  }

  /** One sentence and its translation. Each {@code with…} method returns a copy. */
  @JsonPropertyOrder({
    "sourceStart",
    "sourceEnd",
    "text",
    "level",
    "confidence",
    "needsReview",
    "warnings",
    "warningDetails",
    "changes",
    "alternatives",
    "attention"
  })
  @JsonIgnoreProperties(
      value = {"warnings", "needsReview"},
      allowGetters = true,
      ignoreUnknown = true)
  public static final class Sentence {
    private final int sourceStart;
    private final int sourceEnd;
    private final String text;
    private final Level level;
    private final List<WordChange> changes;
    private final List<Alternative> alternatives;
    @JsonProperty private final @Nullable Attention attention;
    private final double confidence;
    private final List<Warning> details;

    @JsonCreator
    Sentence(
        @JsonProperty(value = "sourceStart", required = true) int sourceStart,
        @JsonProperty(value = "sourceEnd", required = true) int sourceEnd,
        @JsonProperty(value = "text", required = true) String text,
        @JsonProperty(value = "level", required = true) Level level,
        @JsonProperty("changes") @Nullable List<WordChange> changes,
        @JsonProperty("alternatives") @Nullable List<Alternative> alternatives,
        @JsonProperty("attention") @Nullable Attention attention,
        @JsonProperty(value = "confidence", required = true) double confidence,
        @JsonProperty("warningDetails") @Nullable List<Warning> details) {
      Warning.checkSpan(sourceStart, sourceEnd);
      this.sourceStart = sourceStart;
      this.sourceEnd = sourceEnd;
      this.text = requireNonNull(text, "text");
      this.level = requireNonNull(level, "level");
      this.changes = orEmpty(changes);
      this.alternatives = orEmpty(alternatives);
      this.attention = attention;
      this.confidence = confidence;
      this.details = orEmpty(details);
    }

    /** Returns the translation of a span of the source, with a confidence of 1 and no warnings. */
    public static Sentence of(int sourceStart, int sourceEnd, String text, Level level) {
      return new Sentence(sourceStart, sourceEnd, text, level, null, null, null, 1, null);
    }

    /** Sets the {@link #changes}. */
    public Sentence withChanges(List<WordChange> words) {
      return new Sentence(
          sourceStart, sourceEnd, text, level, words, alternatives, attention, confidence, details);
    }

    /** Sets the {@link #alternatives}. */
    public Sentence withAlternatives(List<Alternative> others) {
      return new Sentence(
          sourceStart, sourceEnd, text, level, changes, others, attention, confidence, details);
    }

    /** Sets the {@link #attention}; null for none. */
    public Sentence withAttention(@Nullable Attention weights) {
      return new Sentence(
          sourceStart, sourceEnd, text, level, changes, alternatives, weights, confidence, details);
    }

    /** Sets the {@link #confidence}, from 0 to 1. */
    public Sentence withConfidence(double chance) {
      checkArgument(chance >= 0 && chance <= 1, "A confidence is from 0 to 1, not %s", chance);
      return new Sentence(
          sourceStart, sourceEnd, text, level, changes, alternatives, attention, chance, details);
    }

    /** Sets the warnings, whose spans count from the start of the whole source text. */
    public Sentence withWarnings(List<Warning> warnings) {
      return new Sentence(
          sourceStart,
          sourceEnd,
          text,
          level,
          changes,
          alternatives,
          attention,
          confidence,
          warnings);
    }

    /** The index in the source text of the sentence's first character. */
    @JsonProperty
    public int sourceStart() {
      return sourceStart;
    }

    /** The index in the source text after the sentence's last character. */
    @JsonProperty
    public int sourceEnd() {
      return sourceEnd;
    }

    /** The translation as plain text on one line. It is not escaped, whatever the format. */
    @JsonProperty
    public String text() {
      return text;
    }

    /** The level that was asked for, or the easier one that a maximum grade called for. */
    @JsonProperty
    public Level level() {
      return level;
    }

    /** The word-by-word difference from the neutral translation; empty if the model has none. */
    @JsonProperty
    public List<WordChange> changes() {
      return changes;
    }

    /** Other wordings, best first, if they were asked for. */
    @JsonProperty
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
    @JsonProperty
    public double confidence() {
      return confidence;
    }

    /**
     * Whether a person should check this sentence: the model is unsure of it, or something in it is
     * known to be lost or in doubt. {@link #warnings} says which. Other sentences can be wrong too.
     */
    @JsonProperty
    public boolean needsReview() {
      return !details.isEmpty();
    }

    /** What may be wrong with this sentence's translation. */
    @JsonProperty
    public List<String> warnings() {
      return details.stream().map(Warning::message).toList();
    }

    /** The {@link #warnings}, in the same order, each with its kind and its span in the source. */
    @JsonProperty
    public List<Warning> warningDetails() {
      return details;
    }

    @Override
    public boolean equals(@Nullable Object object) {
      return object instanceof Sentence other && parts().equals(other.parts());
    }

    @Override
    public int hashCode() {
      return parts().hashCode();
    }

    private List<Object> parts() {
      return List.of(
          sourceStart,
          sourceEnd,
          text,
          level,
          changes,
          alternatives,
          attention(),
          confidence,
          details);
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
  @JsonIgnoreProperties(ignoreUnknown = true)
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
  @JsonIgnoreProperties(ignoreUnknown = true)
  public record Attention(List<String> source, List<String> target, List<List<Float>> weights) {
    /** Copies the lists. */
    public Attention {
      source = List.copyOf(source);
      target = List.copyOf(target);
      weights = weights.stream().map(List::copyOf).toList();
    }
  }
}
