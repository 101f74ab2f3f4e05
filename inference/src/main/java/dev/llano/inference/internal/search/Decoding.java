package dev.llano.inference.internal.search;

import java.util.List;

/** One decoder at work on a batch of encoded sentences. For one thread at a time. */
public interface Decoding extends AutoCloseable {
  /**
   * Predicts the token after each of some prefixes.
   *
   * <p>A prefix's parent comes earlier in the same list, or is a prefix of the previous call or an
   * ancestor of one. The state of all other prefixes may be forgotten.
   *
   * @param prefixes for each sentence, one or more distinct prefixes
   * @return the predictions, valid until the next call of any method
   */
  Predictions advance(List<List<Prefix>> prefixes);

  /** Keeps only the sentences at these rising indices, and numbers them again from 0. */
  void retain(int[] sentences);

  @Override
  void close();

  /** What one step predicted. */
  interface Predictions {
    /** Returns the log-probability of each id. The next call may overwrite the array. */
    float[] logProbabilities(int sentence, int prefix);

    /** Returns the attention paid to each source position, padding included. */
    float[] attention(int sentence, int prefix);
  }
}
