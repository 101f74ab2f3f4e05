package dev.llano.training.internal.config;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The {@code data}, {@code validation} and {@code subwords} sections. */
public record DataConfig(
    String sourceLanguage,
    String targetLanguage,
    CorpusSource corpus,
    int maxLength,
    double maxRatio,
    CorpusSource validation,
    int heldOut,
    int merges,
    int minCount,
    @Nullable Path codes) {
  public static final String SOURCE_LANGUAGE = "data.source_language";

  static DataConfig read(Settings settings, @Nullable CorpusSource corpus) {
    CorpusSource configured = CorpusSource.read(settings, "data");
    String source = settings.text(SOURCE_LANGUAGE, "es").toLowerCase(Locale.ROOT);
    String target = settings.text("data.target_language", "en").toLowerCase(Locale.ROOT);
    settings.require(
        List.of(Locale.getISOLanguages()).contains(source) && !source.equals("en"),
        SOURCE_LANGUAGE
            + " must be the ISO 639-1 code of a language other than English, such as fr, but is "
            + source);
    settings.require(
        target.equals("en"),
        "data.target_language must be en, since the readability formulas and the translator's"
            + " checks are those of English, but is "
            + target);
    return new DataConfig(
        source,
        target,
        corpus == null ? configured : corpus,
        settings.integer("data.max_length", 100, 1, 1000),
        settings.number("data.max_ratio", 9, 1),
        CorpusSource.read(settings, "validation"),
        settings.integer("validation.held_out", 3000, 1),
        settings.integer("subwords.merges", 32_000, 0, 60_000),
        settings.integer("subwords.min_count", 1, 1),
        settings.path("subwords.codes"));
  }
}
