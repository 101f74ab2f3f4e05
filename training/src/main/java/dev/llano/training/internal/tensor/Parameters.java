package dev.llano.training.internal.tensor;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A model's weights, as views of one vector, and their gradients as views of another. Clipping,
 * updates, all-reduce and checkpoints see only the two vectors, so they serve any model.
 */
public final class Parameters {
  private final List<Parameter> all = new ArrayList<>();
  private long count;
  private @Nullable Tensor values;
  private @Nullable Tensor gradients;
  private @Nullable Tensor operands;

  /** One matrix of weights. */
  public final class Parameter {
    private final String name;
    private final long offset = count;
    private final int rows;
    private final int columns;
    private final double range;
    private boolean betweenLayers;
    private @Nullable Tensor value;
    private @Nullable Tensor gradient;
    private @Nullable Tensor operand;

    private Parameter(String name, int rows, int columns, double range) {
      this.name = name;
      this.rows = rows;
      this.columns = columns;
      this.range = range;
    }

    public String name() {
      return name;
    }

    /** Whether this maps one layer's vectors to another's, unlike an embedding or a bias. */
    public boolean isBetweenLayers() {
      return betweenLayers;
    }

    public Tensor value() {
      return requireNonNull(value, "not allocated");
    }

    public Tensor gradient() {
      return requireNonNull(gradient, "not allocated");
    }

    /** Returns the value in the precision of products, as of {@link #refreshOperands}. */
    public Tensor operand() {
      return requireNonNull(operand, "not allocated");
    }

    /** Returns this parameter's part of any vector laid out like {@link Parameters#values()}. */
    public Tensor within(Tensor vector) {
      return vector.rows(offset, (long) rows * columns).view(rows, columns);
    }
  }

  /** Declares a matrix whose weights start uniform between {@code -range} and {@code range}. */
  public Parameter declare(String name, int rows, int columns, double range) {
    checkState(values == null, "already allocated");
    Parameter parameter = new Parameter(name, rows, columns, range);
    all.add(parameter);
    count += (long) rows * columns;
    return parameter;
  }

  /** Declares a matrix that {@linkplain Parameter#isBetweenLayers lies between layers}. */
  public Parameter declareBetweenLayers(String name, int rows, int columns, double range) {
    Parameter parameter = declare(name, rows, columns, range);
    parameter.betweenLayers = true;
    return parameter;
  }

  /** Gives every declared matrix its memory and first weights, the same on any device. */
  public void allocate(Backend backend, long seed) {
    values = backend.zeros(count);
    gradients = backend.zeros(count);
    operands = backend.isMixed() ? backend.operandZeros(count) : values;
    SplittableRandom random = new SplittableRandom(seed);
    for (Parameter parameter : all) {
      parameter.value = parameter.within(values);
      parameter.gradient = parameter.within(gradients);
      parameter.operand = parameter.within(operands);
      float[] weights = new float[Math.multiplyExact(parameter.rows, parameter.columns)];
      for (int i = 0; i < weights.length; i++) {
        weights[i] = (float) (parameter.range * (2 * random.nextDouble() - 1));
      }
      try (Scope scope = new Scope()) {
        parameter.value.set(weights);
      }
    }
  }

  /** Brings every {@link Parameter#operand} up to date with its value. */
  public void refreshOperands() {
    requireNonNull(operands, "not allocated").set(values()); // Free if they are one tensor.
  }

  public List<Parameter> all() {
    return List.copyOf(all);
  }

  public long count() {
    return count;
  }

  public Tensor values() {
    return requireNonNull(values, "not allocated");
  }

  public Tensor gradients() {
    return requireNonNull(gradients, "not allocated");
  }
}
