package dev.llano.training.internal.config;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The {@code data}, {@code validation} and {@code subwords} sections. */
public record DataConfig(
    CorpusSource corpus,
    int maxLength,
    double maxRatio,
    CorpusSource validation,
    int heldOut,
    int merges,
    int minCount,
    @Nullable Path codes) {
  static DataConfig read(Settings settings, @Nullable CorpusSource corpus) {
    CorpusSource configured = CorpusSource.read(settings, "data");
    return new DataConfig(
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
