package dev.llano;

import static java.util.Objects.requireNonNull;

import java.util.function.BiConsumer;

/**
 * Follows a long translation. Its methods are called one at a time, perhaps on another thread than
 * the caller's, and the translation waits for them. An exception that one throws ends the call.
 */
@FunctionalInterface
public interface TranslationListener {
  /** Does nothing. */
  TranslationListener NONE = ofProgress((done, total) -> {});

  /**
   * Returns a listener that gets only {@link #onProgress}. It costs no speed, whereas sending
   * sentences early takes smaller batches.
   */
  static TranslationListener ofProgress(BiConsumer<Integer, Integer> progress) {
    return new ProgressOnly(requireNonNull(progress, "progress"));
  }

  /**
   * Receives each of the result's {@link Translation#sentences}, in order, once it can no longer
   * change. With {@link TranslateOptions#withMaxGrade} that is only at the end of the call.
   */
  void onSentence(Translation.Sentence sentence);

  /**
   * Says how many of the call's sentences the model has drafted: first none, and all only once the
   * last is finished.
   *
   * @param total the number of sentences in all the call's texts
   */
  default void onProgress(int done, int total) {}
}
