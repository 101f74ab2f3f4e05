package dev.llano;

/**
 * Follows a long translation. Its methods are called one at a time, perhaps on another thread than
 * the caller's, and the translation waits for them. An exception that one throws ends the call.
 */
@FunctionalInterface
public interface TranslationListener {
  /** Does nothing. */
  TranslationListener NONE = sentence -> {};

  /**
   * Receives each of the result's {@link Translation#sentences}, in order, once it can no longer
   * change. With {@link TranslateOptions#withMaxGrade} that is only when its whole text is done.
   */
  void onSentence(Translation.Sentence sentence);

  /**
   * Says how many of the call's sentences the model is done with: first none, and last all.
   *
   * @param total the number of sentences in all the call's texts
   */
  default void onProgress(int done, int total) {}
}
