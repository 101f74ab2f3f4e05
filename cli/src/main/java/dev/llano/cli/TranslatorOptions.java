package dev.llano.cli;

import dev.llano.Device;
import dev.llano.Precision;
import dev.llano.ReadabilityTranslator;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that runs a model. */
final class TranslatorOptions {
  @Option(
      names = "--model",
      paramLabel = "NAME|DIR",
      description =
          "A model's name on the hub, or its folder. Default: LLANO_MODEL, or google/flan-t5-large.")
  @Nullable String model;

  @Option(
      names = "--rewriter",
      paramLabel = "NAME|DIR",
      description = "A second model that sets the level of the first one's translations.")
  @Nullable String rewriter;

  @Option(names = "--beam", paramLabel = "N", description = "Beam size, 1 to 32. Default: 4.")
  @Nullable Integer beam;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each processor.")
  @Nullable Integer threads;

  @Option(
      names = "--low-latency",
      description = "Put all threads on one sentence. Default: only for a short text.")
  boolean lowLatency;

  @Option(
      names = "--precision",
      paramLabel = "int8|fp16|fp32",
      description = "Default: int8, or fp16 on CUDA.")
  @Nullable Precision precision;

  @Option(names = "--device", paramLabel = "auto|cpu|cuda", description = "Default: auto.")
  Device device = Device.AUTO;

  /** Opens the translator, showing any download on {@code err}. */
  ReadabilityTranslator open(PrintWriter err) {
    return open(err, false);
  }

  /** The same, for a text that may be known to be short. */
  ReadabilityTranslator open(PrintWriter err, boolean shortText) {
    ReadabilityTranslator.Builder builder =
        ReadabilityTranslator.builder().device(device).lowLatency(lowLatency || shortText);
    if (precision != null) {
      builder.precision(precision);
    }
    if (model != null) {
      builder.model(model);
    }
    if (rewriter != null) {
      builder.rewriter(rewriter);
    }
    if (beam != null) {
      builder.beamSize(beam);
    }
    if (threads != null) {
      builder.threads(threads);
    }
    try (DownloadBar bar = new DownloadBar(err)) {
      return builder.downloadListener(bar).build();
    }
  }
}
