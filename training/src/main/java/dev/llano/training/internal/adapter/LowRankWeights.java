package dev.llano.training.internal.adapter;

import static java.util.Objects.requireNonNull;

import dev.llano.LlanoException;
import dev.llano.inference.internal.importer.Adapter;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.Parameters;
import dev.llano.training.internal.tensor.Parameters.Parameter;
import dev.llano.training.internal.tensor.Scope;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;

/**
 * The weights that an adapter learns: two factors for each linear layer, and the hints' marks.
 *
 * <p>T5's matrices differ thirtyfold in magnitude, and Adam moves every weight alike. So a matrix
 * of the adapter is its parameter times a gain, in proportion to the weight that it changes.
 */
final class LowRankWeights {
  private static final int RANK = 16;
  private static final double UP_GAIN = 6;
  private static final double MARK_GAIN = 4;

  private record Scaled(Parameter parameter, double gain) {}

  private final Parameters parameters = new Parameters();
  private final Map<String, Scaled> matrices = new LinkedHashMap<>();

  /** Starts as no change to the base model. */
  LowRankWeights(Backend backend, T5Shape shape, FrozenWeights base, int hintFormat, long seed) {
    for (T5Shape.Layer layer : shape.layers()) {
      String name = layer.weight();
      declare(name + Adapter.DOWN, RANK, layer.in(), 1 / Math.sqrt(layer.in()), 1);
      declare(name + Adapter.UP, layer.out(), RANK, 0, UP_GAIN * base.magnitude(name));
    }
    double markGain = MARK_GAIN * base.magnitude(T5Shape.EMBEDDINGS);
    declare(Adapter.MARKS, Adapter.markCount(hintFormat), shape.width(), 0, markGain);
    parameters.allocate(backend, seed);
  }

  Parameters parameters() {
    return parameters;
  }

  /** Takes the values of an adapter that was trained on the same base. */
  void set(Adapter adapter) {
    matrices.forEach(
        (name, scaled) -> {
          Adapter.Matrix matrix = adapter.matrices().get(name);
          if (matrix == null) {
            throw new LlanoException("The adapter to start from lacks " + name);
          }
          try (Scope scope = new Scope()) {
            var value = scaled.parameter().value();
            // Marks that its format of hints lacked start at zero.
            int size =
                name.equals(Adapter.MARKS) ? value.size(0) * value.size(1) : matrix.values().length;
            value.set(Arrays.copyOf(matrix.values(), size)).multiply(1 / scaled.gain());
          }
        });
  }

  /** Returns the matrices as an adapter stores them. */
  Map<String, Adapter.Matrix> toMatrices() {
    Map<String, Adapter.Matrix> stored = new HashMap<>();
    matrices.forEach(
        (name, scaled) -> {
          try (Scope scope = new Scope()) {
            var value = scaled.parameter().value();
            float[] values = value.toFloats();
            for (int i = 0; i < values.length; i++) {
              values[i] *= (float) scaled.gain();
            }
            stored.put(name, new Adapter.Matrix(value.size(0), value.size(1), values));
          }
        });
    return stored;
  }

  /** Returns the matrices for one pass, as leaves of autograd's graph if it is {@code learning}. */
  Map<String, Tensor> forPass(boolean learning) {
    Map<String, Tensor> leaves = new HashMap<>();
    matrices.forEach(
        (name, scaled) -> {
          Tensor value = scaled.parameter().value().torch();
          leaves.put(name, value.mul(new Scalar(scaled.gain())).requires_grad_(learning));
        });
    return leaves;
  }

  /** Adds what a backward pass left in its leaves to the parameters' gradients. */
  void collect(Map<String, Tensor> leaves) {
    leaves.forEach(
        (name, leaf) -> {
          Scaled scaled = requireNonNull(matrices.get(name));
          scaled.parameter().gradient().torch().add_(leaf.grad(), new Scalar(scaled.gain()));
        });
  }

  private void declare(String name, int rows, int columns, double range, double gain) {
    matrices.put(name, new Scaled(parameters.declare(name, rows, columns, range), gain));
  }
}
