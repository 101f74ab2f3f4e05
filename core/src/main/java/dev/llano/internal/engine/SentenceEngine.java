package dev.llano.internal.engine;

import dev.llano.Level;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;

/** Translates single sentences. Thread-safe; a result depends on its own request alone. */
public interface SentenceEngine extends AutoCloseable {
  /** The levels that the model has. */
  Set<Level> levels();

  /** Whether a sentence is within the model's length limit. */
  boolean fits(String sentence);

  /** Whether the model can carry a character from source to translation. */
  boolean carries(int codePoint);

  /**
   * Starts translating sentences that {@link #fits fit}, each at all the given levels. The work of
   * all callers shares one pool of threads. Cancelling the future stops the work promptly.
   *
   * @return for each request, in order, its result at each level
   */
  Future<List<Map<Level, SentenceResult>>> translate(
      List<SentenceRequest> sentences, Set<Level> levels);

  /** Fails the work in progress, waits for it to stop and frees the model. Idempotent. */
  @Override
  void close();
}
