package dev.llano.inference.internal.importer;

import java.io.Closeable;

/** A checkpoint's tensors, read one at a time. */
public interface Tensors extends Closeable {
  boolean contains(String name);

  /** Reads a tensor as floats in row-major order, and refuses it if it has another shape. */
  float[] read(String name, int... shape);
}
