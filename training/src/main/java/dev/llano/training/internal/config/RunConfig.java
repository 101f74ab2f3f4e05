package dev.llano.training.internal.config;

import dev.llano.Device;

/** The {@code run} section: where training runs, and when it looks up. It may change on resume. */
public record RunConfig(
    Device device,
    Precision precision,
    int threads,
    int processes,
    String address,
    int validateEvery,
    int checkpointEvery,
    int patience,
    double maxMinutes) {

  /** The precision of matrix products. */
  public enum Precision {
    /** bfloat16 on a CPU that has instructions for it. */
    AUTO,
    FP32,
    BF16
  }

  static RunConfig read(Settings settings) {
    int threads = settings.integer("run.threads", 0, 0, 1024);
    int processes = settings.integer("run.processes", 1, 1, 1024);
    return new RunConfig(
        settings.choice("run.device", Device.AUTO),
        settings.choice("run.precision", Precision.FP32),
        threads > 0 ? threads : Math.max(1, Runtime.getRuntime().availableProcessors() / processes),
        processes,
        settings.text("run.address", "127.0.0.1"),
        settings.integer("run.validate_every", 10_000, 1),
        settings.integer("run.checkpoint_every", 1000, 1),
        settings.integer("run.patience", 4, 0),
        settings.number("run.max_minutes", 0, 0));
  }
}
