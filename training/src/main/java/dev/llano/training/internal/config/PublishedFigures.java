package dev.llano.training.internal.config;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The figures that a study's results are set beside.
 *
 * @param citation where they come from, and what they were measured on
 * @param figures by keys such as {@code tags-15-15.simple.bleu}
 */
public record PublishedFigures(String citation, Map<String, Double> figures) {
  /** The row of the test set's own English, which has no level. */
  public static final String REFERENCE = "reference";

  private static final String SECTION = "study.published";
  private static final Pattern KEY =
      Pattern.compile(
          "(reference|[^.]+\\.(neutral|(very-)?(simple|complex)))"
              + "\\.(dale_chall|shift|grade|ease|bleu)");

  /** A column of the paper's tables. */
  public enum Figure {
    DALE_CHALL,
    /** Dale-Chall, less the baseline's. */
    SHIFT,
    GRADE,
    EASE,
    BLEU
  }

  static PublishedFigures read(Settings settings) {
    Map<String, Double> figures = new HashMap<>();
    for (String key : settings.keysIn(SECTION)) {
      figures.put(key, settings.number(SECTION + "." + key, 0, -1000, 1000));
      settings.require(
          KEY.matcher(key).matches(),
          "%s.%s must name a model, a level such as very-simple, and one of dale_chall, shift, grade, ease and bleu"
              .formatted(SECTION, key));
    }
    return new PublishedFigures(settings.text("study.citation", ""), Map.copyOf(figures));
  }

  /** Returns a figure of a row: {@link #REFERENCE}, or a model, a full stop and a level. */
  public Optional<Double> get(String row, Figure figure) {
    return Optional.ofNullable(figures.get(row + "." + figure.name().toLowerCase(Locale.ROOT)));
  }
}
