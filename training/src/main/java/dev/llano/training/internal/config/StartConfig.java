package dev.llano.training.internal.config;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The {@code start} section: what the weights are before the first step.
 *
 * @param priors whether random weights are given a head start
 * @param from an earlier run's folder, whose subwords and weights replace new ones
 */
public record StartConfig(boolean priors, @Nullable Path from) {
  static StartConfig read(Settings settings) {
    return new StartConfig(settings.flag("start.priors", false), settings.path("start.from"));
  }
}
