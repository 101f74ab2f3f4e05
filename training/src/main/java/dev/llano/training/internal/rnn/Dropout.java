package dev.llano.training.internal.rnn;

import dev.llano.training.internal.data.Example;
import dev.llano.training.internal.data.Mix;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.Tensor;
import dev.llano.training.internal.tensor.Workspace;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Inverted dropout. Each token takes one of a fixed stock of masks, chosen by its sentence's seed.
 * That costs a copy instead of a random number for each unit, and gives a sentence the same masks
 * on any device, in any process and after a resume.
 */
final class Dropout {
  private static final int STOCK = 4096;

  private final Tensor stock;

  Dropout(Backend backend, double rate, int width, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    float[] masks = new float[STOCK * width];
    for (int i = 0; i < masks.length; i++) {
      masks[i] = random.nextDouble() < rate ? 0 : (float) (1 / (1 - rate));
    }
    stock = backend.zeros(STOCK, width).set(masks);
  }

  /** Returns {@code [tokens, width]} factors for one named place in the network. */
  Tensor mask(Workspace space, Packing packing, List<Example> examples, String place) {
    int[] rows =
        packing.eachToken(
            (sentence, step) ->
                Math.floorMod(
                    Mix.of(Mix.of(examples.get(sentence).seed(), place.hashCode()), step), STOCK));
    return space.rowsOf(stock, space.indices(rows));
  }
}
