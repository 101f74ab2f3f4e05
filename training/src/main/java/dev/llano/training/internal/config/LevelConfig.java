package dev.llano.training.internal.config;

import dev.llano.Level;
import dev.llano.readability.Readability;
import dev.llano.readability.ReadabilityScorer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * The {@code levels} section.
 *
 * @param shares the percentage of the corpus at each of the five levels; they add up to 100
 * @param extremes the percentage at each end that is oversampled, or 0 for the outermost levels
 */
public record LevelConfig(
    Control control,
    Score score,
    Rules rules,
    Map<Level, Double> shares,
    int oversample,
    double extremes,
    boolean lengthBuckets) {

  /** How a model is told the level. */
  public enum Control {
    NONE,
    TAGS,
    DECODERS
  }

  /** The formula that ranks sentences. */
  public enum Score {
    DALE_CHALL,
    FLESCH_KINCAID,
    FLESCH_READING_EASE
  }

  /** How words, sentences and syllables are counted. */
  public enum Rules {
    TEXTSTAT,
    STANDARD
  }

  static LevelConfig read(Settings settings) {
    Control control = settings.choice("levels.control", Control.NONE);
    Map<Level, Double> shares = new EnumMap<>(Level.class);
    double rest = 100;
    for (Level level : Level.values()) {
      if (level != Level.NEUTRAL) {
        double fallback = level == Level.SIMPLE || level == Level.COMPLEX ? 15 : 0;
        double share =
            settings.number("levels." + level.name().toLowerCase(Locale.ROOT), fallback, 0, 100);
        shares.put(level, control == Control.NONE ? 0 : share);
        rest -= control == Control.NONE ? 0 : share;
      }
    }
    settings.require(rest > -1e-6, "the shares of the levels add up to more than 100");
    shares.put(Level.NEUTRAL, rest < 1e-6 ? 0 : rest);
    LevelConfig config =
        new LevelConfig(
            control,
            settings.choice("levels.score", Score.DALE_CHALL),
            settings.choice("levels.rules", Rules.TEXTSTAT),
            shares,
            settings.integer("levels.oversample", 1, 1, 100),
            settings.number("levels.extremes", 0, 0, 50),
            settings.flag("levels.length_buckets", false));
    settings.require(
        control == Control.NONE || config.levels().size() > 1,
        "levels.control needs at least two levels with a share above 0");
    return config;
  }

  /** Returns the levels that the model will have, from the easiest. */
  public List<Level> levels() {
    return Arrays.stream(Level.values())
        .filter(level -> share(level) > 0)
        .filter(level -> level != Level.NEUTRAL || control != Control.DECODERS)
        .toList();
  }

  public double share(Level level) {
    return shares.getOrDefault(level, 0.0);
  }

  /** Returns the configured scorer: higher is harder, and NaN means no score. */
  public ToDoubleFunction<String> difficulty() {
    ReadabilityScorer scorer =
        rules == Rules.TEXTSTAT ? ReadabilityScorer.textstat() : ReadabilityScorer.standard();
    return text -> scorer.score(text).map(this::difficulty).orElse(Double.NaN);
  }

  private double difficulty(Readability readability) {
    return switch (score) {
      case DALE_CHALL -> readability.daleChall();
      case FLESCH_KINCAID -> readability.fleschKincaidGrade();
      case FLESCH_READING_EASE -> -readability.fleschReadingEase();
    };
  }
}
