package dev.llano.training.internal.adapter;

import com.google.common.collect.EvictingQueue;
import dev.llano.internal.spanish.Cues;
import dev.llano.training.corpus.SentencePair;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.function.BiConsumer;

/**
 * Reads whole documents. A row is {@code document TAB Spanish TAB English}, and may go on with easy
 * English. The rows of a document follow each other in order.
 */
final class Documents {
  private static final Rows ROWS =
      new Rows(
          "a document's name, Spanish and English",
          cells -> cells.size() >= 3 && cells.size() <= 4 && !cells.subList(0, 3).contains(""));

  private final Queue<String> before = EvictingQueue.create(Cues.SENTENCES);
  private final BiConsumer<SentencePair, List<String>> action;
  private String document = "";

  private Documents(BiConsumer<SentencePair, List<String>> action) {
    this.action = action;
  }

  /** Passes each pair to an action, with the last few Spanish sentences before it. */
  static void forEach(Path file, BiConsumer<SentencePair, List<String>> action) {
    ROWS.forEach(file, new Documents(action)::read);
  }

  private void read(List<String> cells) {
    if (!cells.get(0).equals(document)) {
      document = cells.get(0);
      before.clear();
    }
    action.accept(new SentencePair(cells.get(1), cells.get(2)), List.copyOf(before));
    before.add(cells.get(1));
  }
}
