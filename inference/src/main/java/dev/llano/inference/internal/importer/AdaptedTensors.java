package dev.llano.inference.internal.importer;

import dev.llano.inference.internal.importer.Adapter.Matrix;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelException.Problem;
import java.io.IOException;
import java.util.Arrays;

/** A checkpoint's tensors with an adapter merged in, so that it costs nothing at run time. */
public record AdaptedTensors(Tensors base, Adapter adapter) implements Tensors {
  @Override
  public boolean contains(String name) {
    return base.contains(name) || adapter.matrices().containsKey(name);
  }

  @Override
  public float[] read(String name, int... shape) {
    Matrix own = adapter.matrices().get(name);
    if (own != null) {
      require(Arrays.equals(shape, new int[] {own.rows(), own.columns()}), name);
      return own.values().clone();
    }
    float[] weights = base.read(name, shape);
    Matrix down = adapter.matrices().get(name + Adapter.DOWN);
    Matrix up = adapter.matrices().get(name + Adapter.UP);
    require((down == null) == (up == null), name);
    if (down != null && up != null) {
      require(
          up.columns() == down.rows()
              && Arrays.equals(shape, new int[] {up.rows(), down.columns()}),
          name);
      addProduct(weights, up, down);
    }
    return weights;
  }

  @Override
  public void close() throws IOException {
    base.close();
  }

  /** Works on whole arrays from index 0, since the JIT compiler vectorises only such loops. */
  private static void addProduct(float[] weights, Matrix up, Matrix down) {
    int in = down.columns();
    float[][] directions = new float[down.rows()][];
    Arrays.setAll(directions, r -> Arrays.copyOfRange(down.values(), r * in, (r + 1) * in));
    float[] row = new float[in];
    for (int o = 0; o < up.rows(); o++) {
      System.arraycopy(weights, o * in, row, 0, in);
      for (int r = 0; r < directions.length; r++) {
        addScaled(row, directions[r], up.values()[o * directions.length + r]);
      }
      System.arraycopy(row, 0, weights, o * in, in);
    }
  }

  private static void addScaled(float[] sum, float[] values, float factor) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * values[i];
    }
  }

  private static void require(boolean fits, String name) {
    if (!fits) {
      throw new ModelException(
          Problem.CORRUPT, "The adapter does not fit " + name + " of its base model.");
    }
  }
}
