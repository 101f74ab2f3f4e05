package dev.llano.training;

import java.time.Duration;

/** Hears how training goes, on the thread that trains. Both methods do nothing by default. */
public interface TrainingListener {
  /**
   * Where training stands.
   *
   * @param step the update just made, counting from 1
   * @param steps the most that will be made
   * @param perplexity on the training batches since the last validation
   * @param tokensPerSecond target tokens, over all processes, since this call began to train
   * @param timeLeft an estimate; early stopping may come sooner
   */
  record Progress(
      int step, int steps, double perplexity, double tokensPerSecond, Duration timeLeft) {}

  /** Called after each update. */
  default void onStep(Progress progress) {}

  /** Called with a line for people to read: a stage, the corpus's counts or a validation. */
  default void onNote(String note) {}
}
