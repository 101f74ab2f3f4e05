package dev.llano;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to translate one text. Immutable: each {@code with…} method returns a copy. Options with the
 * same settings are equal, so they can be part of a cache's key.
 */
public final class TranslateOptions {
  /** How many characters {@link #withContext} keeps: only the last few sentences matter. */
  public static final int MAX_CONTEXT = 5000;

  private static final int MAX_ALTERNATIVES = 16;

  private final Values values;

  /** Never changed once a TranslateOptions holds it. */
  private static final class Values {
    Level level = Level.NEUTRAL;
    Format format = Format.TEXT;
    Glossary glossary = Glossary.EMPTY;
    String context = "";
    Locale sourceLocale = Locale.ROOT;
    int alternatives;
    boolean attention;
    Explanations explanations = Explanations.NONE;
    OptionalDouble maxGrade = OptionalDouble.empty();
    @Nullable Duration timeout;
  }

  private TranslateOptions(Values values) {
    this.values = values;
  }

  /** Returns the options for plain text at a level, with nothing else set. */
  public static TranslateOptions of(Level level) {
    return new TranslateOptions(new Values()).withLevel(level);
  }

  /** Sets the reading level. */
  public TranslateOptions withLevel(Level level) {
    return with(copy -> copy.level = requireNonNull(level, "level"));
  }

  /** Sets the text's format. The default is {@link Format#TEXT}. */
  public TranslateOptions withFormat(Format format) {
    return with(copy -> copy.format = requireNonNull(format, "format"));
  }

  /** Sets the terms whose translation is fixed. By default there are none. */
  public TranslateOptions withGlossary(Glossary glossary) {
    return with(copy -> copy.glossary = requireNonNull(glossary, "glossary"));
  }

  /** Sets the terms whose translation is fixed, as {@link Glossary#of} reads them. */
  public TranslateOptions withGlossary(Map<String, String> terms) {
    return withGlossary(Glossary.of(terms));
  }

  /**
   * Gives the plain Spanish that comes before the text, such as the last few messages of a chat. It
   * is not translated, but helps to tell who "su" or "le" is. By default there is none.
   */
  public TranslateOptions withContext(String precedingText) {
    int start = Math.max(0, precedingText.length() - MAX_CONTEXT);
    return with(copy -> copy.context = precedingText.substring(start));
  }

  /**
   * Says where the Spanish was written, such as {@code es-MX} or {@code es-ES}. The country settles
   * whether "1.250" is a decimal and whether "3/4/2026" is in April. By default only the text
   * settles that; what it leaves open is kept as written, with a warning.
   *
   * @throws IllegalArgumentException if the locale's language is not Spanish
   */
  public TranslateOptions withSourceLocale(Locale locale) {
    checkArgument(
        locale.getLanguage().equals("es"),
        "The source locale must be a Spanish one, such as es-MX or es-ES, not %s",
        locale.toLanguageTag());
    return with(copy -> copy.sourceLocale = locale);
  }

  /** Asks for up to {@code count} other wordings of each sentence: 0, the default, to 16. */
  public TranslateOptions withAlternatives(int count) {
    checkArgument(
        count >= 0 && count <= MAX_ALTERNATIVES,
        "The number of alternatives must be from 0 to %s, not %s",
        MAX_ALTERNATIVES,
        count);
    return with(copy -> copy.alternatives = count);
  }

  /** Asks for each sentence's attention weights. The default is false. */
  public TranslateOptions withAttention(boolean attention) {
    return with(copy -> copy.attention = attention);
  }

  /**
   * Asks for a short gloss after the first use of each hard term, as in "hypertension (high blood
   * pressure)", from {@link Explanations#shipped}. The default is false.
   */
  public TranslateOptions withExplanations(boolean explain) {
    return withExplanations(explain ? Explanations.shipped() : Explanations.NONE);
  }

  /**
   * Asks for glosses, with these beside the shipped ones, as {@link Explanations#of} reads them.
   */
  public TranslateOptions withExplanations(Map<String, String> glosses) {
    return withExplanations(Explanations.of(glosses));
  }

  /** Asks for these glosses. */
  public TranslateOptions withExplanations(Explanations explanations) {
    return with(copy -> copy.explanations = requireNonNull(explanations, "explanations"));
  }

  /**
   * Aims the text at a Flesch-Kincaid grade. Starting from these options' level, as few sentences
   * as it takes move to easier levels. {@link Translation#maxGradeReached} says whether that was
   * enough. By default there is no aim.
   */
  public TranslateOptions withMaxGrade(double grade) {
    checkArgument(Double.isFinite(grade), "The grade must be a number, not %s", grade);
    return with(copy -> copy.maxGrade = OptionalDouble.of(grade));
  }

  /**
   * Limits the time of a whole call. When it is up, the call throws a {@link LlanoException} whose
   * cause is a {@link java.util.concurrent.TimeoutException}. By default there is no limit.
   */
  public TranslateOptions withTimeout(Duration timeout) {
    checkArgument(
        !timeout.isNegative() && !timeout.isZero(),
        "The timeout must be positive, not %s",
        timeout);
    return with(copy -> copy.timeout = timeout);
  }

  /** The reading level. */
  public Level level() {
    return values.level;
  }

  /** The text's format. */
  public Format format() {
    return values.format;
  }

  /** The terms whose translation is fixed; perhaps none. */
  public Glossary glossary() {
    return values.glossary;
  }

  /** The text that comes before, cut to {@link #MAX_CONTEXT} characters; perhaps empty. */
  public String context() {
    return values.context;
  }

  /** Where the source was written; {@link Locale#ROOT} if that was not said. */
  public Locale sourceLocale() {
    return values.sourceLocale;
  }

  /** How many other wordings of each sentence are wanted. */
  public int alternatives() {
    return values.alternatives;
  }

  /** Whether attention weights are wanted. */
  public boolean attention() {
    return values.attention;
  }

  /** The glosses of hard terms; perhaps none. */
  public Explanations explanations() {
    return values.explanations;
  }

  /** The Flesch-Kincaid grade to aim at. */
  public OptionalDouble maxGrade() {
    return values.maxGrade;
  }

  /** The limit on the time of a whole call. */
  public Optional<Duration> timeout() {
    return Optional.ofNullable(values.timeout);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    return object instanceof TranslateOptions other && byName().equals(other.byName());
  }

  @Override
  public int hashCode() {
    return byName().hashCode();
  }

  /** Shows the settings, but not the context, which is the user's text and may reach a log. */
  @Override
  public String toString() {
    Map<String, Object> shown = new LinkedHashMap<>(byName());
    shown.put("context", context().length() + " characters");
    return "TranslateOptions" + shown;
  }

  private Map<String, Object> byName() {
    return ImmutableMap.<String, Object>builder()
        .put("level", level())
        .put("format", format())
        .put("glossary", glossary())
        .put("context", context())
        .put("sourceLocale", sourceLocale())
        .put("alternatives", alternatives())
        .put("attention", attention())
        .put("explanations", explanations())
        .put("maxGrade", maxGrade())
        .put("timeout", timeout())
        .buildOrThrow();
  }

  private TranslateOptions with(Consumer<Values> change) {
    Values copy = new Values();
    copy.level = values.level;
    copy.format = values.format;
    copy.glossary = values.glossary;
    copy.context = values.context;
    copy.sourceLocale = values.sourceLocale;
    copy.alternatives = values.alternatives;
    copy.attention = values.attention;
    copy.explanations = values.explanations;
    copy.maxGrade = values.maxGrade;
    copy.timeout = values.timeout;
    change.accept(copy);
    return new TranslateOptions(copy);
  }
}
