package dev.llano.training.internal.rnn;

import dev.llano.Device;
import dev.llano.training.internal.config.ModelConfig;
import dev.llano.training.internal.data.Batch;
import dev.llano.training.internal.data.Example;
import dev.llano.training.internal.tensor.Backend;
import java.util.List;

/** Tiny models that between them use every option, and a batch of uneven lengths. */
final class Fixtures {
  static final Backend CPU = Backend.open(Device.CPU, 1, 0);

  private Fixtures() {}

  static List<ModelConfig> configs() {
    return List.of(
        new ModelConfig(4, 2, false, false, false, 0.3, 0),
        new ModelConfig(4, 2, true, true, true, 0.3, 0),
        new ModelConfig(6, 1, true, false, true, 0, 0));
  }

  /** Returns a model with weights large enough for every path to matter. */
  static RecurrentModel model(Backend backend, ModelConfig config, RecurrentModel.Size size) {
    RecurrentModel model = new RecurrentModel(backend, config, size, 7);
    model.parameters().values().multiply(8);
    return model;
  }

  /** The sources and the targets sort into different orders. */
  static Batch batch(int decoder) {
    return new Batch(
        decoder,
        List.of(
            new Example(new int[] {3, 8, 2}, new int[] {4, 2}, decoder, 1),
            new Example(new int[] {2}, new int[] {5, 3, 3, 6, 2}, decoder, 2),
            new Example(new int[] {7, 4, 4, 5, 2}, new int[] {6, 5, 2}, decoder, 3),
            new Example(new int[] {6, 3, 2}, new int[] {2}, decoder, 4)));
  }
}
