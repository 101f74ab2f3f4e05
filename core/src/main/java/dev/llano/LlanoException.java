package dev.llano;

import org.jspecify.annotations.Nullable;

/** The root of every failure in Llano. Misuse is an {@link IllegalArgumentException} instead. */
public class LlanoException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates a failure whose message names the cause and, where there is one, the remedy. */
  public LlanoException(String message) {
    super(message);
  }

  /** Creates a failure that another one led to. */
  public LlanoException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
