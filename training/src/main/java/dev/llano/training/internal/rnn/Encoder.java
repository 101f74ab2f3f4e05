package dev.llano.training.internal.rnn;

import dev.llano.training.internal.config.ModelConfig;
import dev.llano.training.internal.tensor.Parameters;
import dev.llano.training.internal.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;

/** Embeds the source and runs it through a stack of layers, with dropout between them. */
final class Encoder {
  /** The share of each source embedding that the lexical shortcut adds to the memory. */
  static final double SHORTCUT = 0.5;

  final Embedding embedding;
  final List<EncoderLayer> layers = new ArrayList<>();
  final boolean shortcut;

  Encoder(Parameters parameters, ModelConfig config, Embedding embedding) {
    this.embedding = embedding;
    shortcut = config.lexicalShortcut();
    for (int i = 0; i < config.layers(); i++) {
      layers.add(
          new EncoderLayer(parameters, "encoder." + i, config.width(), config.bidirectional()));
    }
  }

  /** The encoder's activations for one batch. */
  final class Run {
    final Tensor memory; // [source tokens, width]
    final List<EncoderLayer.Run> runs = new ArrayList<>();
    private final List<Tensor> masks = new ArrayList<>();
    private final Tensor ids;

    Run(Pass pass) {
      Packing packing = pass.source();
      ids = pass.space().indices(packing.eachToken((s, t) -> pass.examples().get(s).source()[t]));
      Tensor embedded = embedding.forward(pass.space(), ids);
      Tensor x = embedded;
      for (int i = 0; i < layers.size(); i++) {
        if (i > 0) {
          masks.add(pass.mask(packing, "encoder." + i));
          x.multiply(masks.get(i - 1));
        }
        runs.add(layers.get(i).new Run(pass, x));
        x = runs.get(i).outputs;
      }
      memory = shortcut ? x.add(embedded, SHORTCUT) : x;
    }

    /** Takes the gradients of the memory and of each layer's last state. */
    void backward(Tensor dMemory, List<Tensor> dLastHidden, List<Tensor> dLastCells) {
      Tensor dx = dMemory;
      for (int i = layers.size() - 1; i >= 0; i--) {
        dx = runs.get(i).backward(dx, dLastHidden.get(i), dLastCells.get(i));
        if (i > 0) {
          dx.multiply(masks.get(i - 1));
        }
      }
      embedding.backward(ids, shortcut ? dx.add(dMemory, SHORTCUT) : dx);
    }
  }
}
