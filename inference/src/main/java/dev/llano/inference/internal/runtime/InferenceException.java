package dev.llano.inference.internal.runtime;

import org.jspecify.annotations.Nullable;

/** ONNX Runtime could not load or run a graph. */
public final class InferenceException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  InferenceException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
