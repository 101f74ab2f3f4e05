package dev.llano;

import java.util.function.BiConsumer;

/** A listener that is known not to want sentences, so that no work is rearranged for it. */
record ProgressOnly(BiConsumer<Integer, Integer> progress) implements TranslationListener {
  @Override
  public void onSentence(Translation.Sentence sentence) {}

  @Override
  public void onProgress(int done, int total) {
    progress.accept(done, total);
  }
}
