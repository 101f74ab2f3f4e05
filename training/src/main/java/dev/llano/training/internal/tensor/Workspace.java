package dev.llano.training.internal.tensor;

import java.util.ArrayList;
import java.util.List;

/**
 * Scratch tensors for one batch, cut from slabs that are used again for the next. Fresh memory
 * would cost a page fault for every 4 KB, at every step.
 */
public final class Workspace implements AutoCloseable {
  private static final long SMALLEST_SLAB = 1 << 16;
  private static final long ALIGNMENT = 16;

  private final Backend backend;
  private final List<Tensor> slabs = new ArrayList<>();
  private long capacity;
  private long usedOfLast;
  private long usedInAll;

  public Workspace(Backend backend) {
    this.backend = backend;
  }

  /** Returns a tensor of arbitrary numbers, valid until {@link #reset}. */
  public Tensor take(long... shape) {
    long size = 1;
    for (long length : shape) {
      size *= length;
    }
    long padded = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (slabs.isEmpty() || usedOfLast + padded > capacity) {
      addSlab(Math.max(padded, SMALLEST_SLAB));
    }
    Tensor tensor = slabs.get(slabs.size() - 1).rows(usedOfLast, size).view(shape);
    usedOfLast += padded;
    usedInAll += padded;
    return tensor;
  }

  /** Returns a matrix of arbitrary numbers in the precision of matrix products. */
  public Tensor takeOperand(long rows, long columns) {
    if (!backend.isMixed()) {
      return take(rows, columns);
    }
    return take((rows * columns + 1) / 2).asBfloat16().rows(0, rows * columns).view(rows, columns);
  }

  /** Returns a matrix in the precision of matrix products: itself, or a rounded copy. */
  public Tensor operand(Tensor matrix) {
    return backend.isMixed() ? takeOperand(matrix.size(0), matrix.size(1)).set(matrix) : matrix;
  }

  /** Returns a tensor of zeros, valid until {@link #reset}. */
  public Tensor zeros(long... shape) {
    return take(shape).zero();
  }

  /** Returns a copy of the given rows of a matrix. */
  public Tensor rowsOf(Tensor matrix, Tensor indices) {
    return take(indices.size(0), matrix.size(1)).setRows(matrix, indices);
  }

  public Tensor indices(int[] values) {
    return backend.indices(values);
  }

  /** Takes every tensor back. If they overflowed one slab, a larger one replaces them all. */
  public void reset() {
    if (slabs.size() > 1) {
      close();
      addSlab(usedInAll + usedInAll / 4);
    }
    usedOfLast = 0;
    usedInAll = 0;
  }

  @Override
  public void close() {
    slabs.forEach(slab -> slab.torch().releaseReference());
    slabs.clear();
  }

  private void addSlab(long size) {
    Tensor slab = backend.zeros(size);
    slab.torch().retainReference(); // It outlives the batch's scope.
    slabs.add(slab);
    capacity = size;
    usedOfLast = 0;
  }
}
