package dev.llano.training.internal.config;

/** The keys of the {@code training} section that decide each update. */
public record UpdateConfig(
    Method optimizer,
    double learningRate,
    int batchSize,
    BatchUnit batchUnit,
    int steps,
    int warmupSteps,
    Decay decay,
    int decayFrom,
    int decayEvery,
    double clip,
    int averageOver) {

  /** The rule that turns gradients into updates. */
  public enum Method {
    SGD,
    ADAM,
    /** Muon for the matrices between layers, and Adam for embeddings and biases. */
    MUON
  }

  /** What a batch's size counts, and what its gradient is divided by. */
  public enum BatchUnit {
    SENTENCES,
    TOKENS
  }

  /** How the learning rate falls. */
  public enum Decay {
    HALVE,
    LINEAR
  }

  static UpdateConfig read(Settings settings) {
    Method optimizer = settings.choice("training.optimizer", Method.SGD);
    BatchUnit unit = settings.choice("training.batch_unit", BatchUnit.SENTENCES);
    Decay decay = settings.choice("training.decay", Decay.HALVE);
    return new UpdateConfig(
        optimizer,
        settings.number("training.learning_rate", optimizer == Method.SGD ? 1 : 0.001, 0),
        settings.integer("training.batch_size", unit == BatchUnit.TOKENS ? 2000 : 64, 1, 1 << 20),
        unit,
        settings.integer("training.steps", 200_000, 1),
        settings.integer("training.warmup_steps", 0, 0),
        decay,
        settings.integer("training.decay_from", decay == Decay.HALVE ? 50_000 : 0, 0),
        settings.integer("training.decay_every", 10_000, 1),
        settings.number("training.clip", 5, 0),
        settings.integer("training.average_over", 0, 0));
  }

  /** Returns the learning rate of a step, counting from 1. */
  public double rateAt(int step) {
    double rate = learningRate * Math.min(1, step / (double) Math.max(1, warmupSteps));
    if (step < decayFrom) {
      return rate;
    }
    return switch (decay) {
      case HALVE -> Math.scalb(rate, -1 - (step - decayFrom) / decayEvery);
      case LINEAR -> rate * (steps + 1.0 - step) / (steps + 1.0 - decayFrom);
    };
  }
}
