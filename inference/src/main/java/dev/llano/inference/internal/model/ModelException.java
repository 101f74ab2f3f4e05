package dev.llano.inference.internal.model;

import org.jspecify.annotations.Nullable;

/** A model folder or checkpoint that cannot be used. The message names the file and the remedy. */
public final class ModelException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What is wrong. */
  public enum Problem {
    MISSING,
    CORRUPT,
    TOO_OLD,
    TOO_NEW,
    UNSUPPORTED
  }

  private final Problem problem;

  public ModelException(Problem problem, String message) {
    this(problem, message, null);
  }

  public ModelException(Problem problem, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.problem = problem;
  }

  public Problem problem() {
    return problem;
  }
}
