package dev.llano.internal.store;

import dev.llano.LlanoException;

/** Turns an interrupt into a failure, and leaves the thread's interrupt flag set. */
final class Waiting {
  private Waiting() {}

  static void sleep(long millis) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    checkInterrupt();
  }

  static void checkInterrupt() {
    if (Thread.currentThread().isInterrupted()) {
      throw new LlanoException(
          "Interrupted while getting the model; the next try will resume",
          new InterruptedException());
    }
  }
}
