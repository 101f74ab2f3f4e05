package dev.llano.training.internal.rnn;

import dev.llano.training.internal.data.Examples;
import dev.llano.training.internal.tensor.Scope;
import java.util.Arrays;

/**
 * Writes into random weights what a short run would spend its first steps on: how common each
 * English piece is, that cells should remember, and that an attended piece may be copied.
 */
public final class Priors {
  private static final int SAMPLED_PAIRS = 20_000;

  private Priors() {}

  /** Changes a new model's weights. */
  public static void apply(RecurrentModel model, Examples training) {
    try (Scope scope = new Scope()) {
      model.encoder.layers.forEach(layer -> layer.directions.forEach(Priors::openForgetGate));
      float[] shares = logShares(training, model.decoders.get(0).generator.size());
      for (Decoder decoder : model.decoders) {
        decoder.layers.forEach(Priors::openForgetGate);
        decoder.generator.bias().value().set(shares);
        if (model.config.tiedEmbeddings() && model.config.lexicalShortcut()) {
          decoder.attention.context.weight().value().set(identity(model.config.width()));
        }
      }
    }
  }

  private static void openForgetGate(Lstm lstm) {
    lstm.bias.value().columns(2L * lstm.width, lstm.width).add(1);
  }

  private static float[] logShares(Examples training, int ids) {
    long[] counts = new long[ids];
    Arrays.fill(counts, 1);
    long stride = Math.max(1, training.size() / SAMPLED_PAIRS);
    for (long pair = 0; pair < training.size(); pair += stride) {
      for (int id : training.get(pair, 0).target()) {
        counts[id]++;
      }
    }
    double mean = Arrays.stream(counts).average().orElseThrow();
    float[] shares = new float[ids];
    for (int id = 0; id < ids; id++) {
      shares[id] = (float) StrictMath.log(counts[id] / mean);
    }
    return shares;
  }

  private static float[] identity(int width) {
    float[] matrix = new float[width * width];
    for (int i = 0; i < width; i++) {
      matrix[i * width + i] = 1;
    }
    return matrix;
  }
}
