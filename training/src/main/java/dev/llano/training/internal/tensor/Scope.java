package dev.llano.training.internal.tensor;

import org.bytedeco.javacpp.PointerScope;

/** Frees, when closed, the tensors and views that its thread made while it was the innermost. */
public final class Scope implements AutoCloseable {
  private final PointerScope pointers = new PointerScope();

  @Override
  public void close() {
    pointers.close();
  }
}
