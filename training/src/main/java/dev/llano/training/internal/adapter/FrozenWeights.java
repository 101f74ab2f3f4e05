package dev.llano.training.internal.adapter;

import static java.util.Objects.requireNonNull;

import dev.llano.inference.internal.importer.Tensors;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.Scope;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.global.torch.ScalarType;

/** The base model's weights on the device. They live until the caller's {@link Scope} ends. */
final class FrozenWeights {
  private final Backend backend;
  private final Tensors file;
  private final Map<String, Tensor> weights = new HashMap<>();
  private final Map<String, Double> magnitudes = new HashMap<>();

  FrozenWeights(Backend backend, T5Shape shape, Tensors file) {
    this.backend = backend;
    this.file = file;
    boolean mixed = backend.isMixed();
    shape.layers().forEach(layer -> load(layer.weight(), mixed, layer.out(), layer.in()));
    shape.norms().forEach(name -> load(name, false, shape.width()));
    load(T5Shape.EMBEDDINGS, false, shape.vocabulary(), shape.width());
    load(T5Shape.HEAD, mixed, shape.vocabulary(), shape.width());
    for (String side : List.of("encoder", "decoder")) {
      load(T5Shape.positions(side), false, shape.buckets(), shape.heads());
    }
  }

  Tensor get(String name) {
    return requireNonNull(weights.get(name), name);
  }

  /** Returns the root mean square of a weight's entries. */
  double magnitude(String name) {
    return requireNonNull(magnitudes.get(name), name);
  }

  private void load(String name, boolean bfloat16, int... shape) {
    float[] values = file.read(name, shape);
    double squares = 0;
    for (float value : values) {
      squares += value * value;
    }
    magnitudes.put(name, Math.sqrt(squares / values.length));
    Tensor kept = backend.zeros(0).torch();
    kept = bfloat16 ? kept.to(ScalarType.BFloat16) : kept;
    long[] sizes = Arrays.stream(shape).asLongStream().toArray();
    weights.put(name, kept.resize_(sizes));
    try (Scope scope = new Scope()) {
      kept.copy_(backend.zeros(sizes).set(values).torch());
    }
  }
}
