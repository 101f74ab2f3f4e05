package dev.llano.inference.internal.search;

import java.util.List;
import java.util.Optional;

/** One decoder at work on a batch of encoded sentences. For one thread at a time. */
public interface Decoding extends AutoCloseable {
  /**
   * Predicts the token after each of some prefixes.
   *
   * <p>A prefix's parent comes earlier in the same list, or is a prefix of the previous call or an
   * ancestor of one. The state of all other prefixes may be forgotten.
   *
   * @param prefixes for each sentence, one or more distinct prefixes
   * @return the predictions, valid until the next call of any method but {@link #save}
   */
  Predictions advance(List<List<Prefix>> prefixes);

  /** Keeps only the sentences at these rising indices, and numbers them again from 0. */
  void retain(int[] sentences);

  /**
   * Copies the state of a prefix of the last call, and of its ancestors. Empty if this kind of
   * decoder cannot.
   */
  default Optional<State> save(int sentence, Prefix prefix) {
    return Optional.empty();
  }

  /**
   * Starts a new decoding of one sentence from a state that was saved for it, as if its prefix had
   * been the last call's. The state can be used again.
   */
  default void restore(State state) {
    throw new IllegalArgumentException("This decoder saves no state");
  }

  @Override
  void close();

  /** A saved state, which holds memory outside the heap. */
  interface State extends AutoCloseable {
    @Override
    void close();
  }

  /** What one step predicted. */
  interface Predictions {
    /** Returns the log-probability of each id. The next call may overwrite the array. */
    float[] logProbabilities(int sentence, int prefix);

    /** Returns the attention paid to each source position, padding included. */
    float[] attention(int sentence, int prefix);
  }
}
