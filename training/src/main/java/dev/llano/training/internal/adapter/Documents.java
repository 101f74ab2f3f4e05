package dev.llano.training.internal.adapter;

import com.google.common.base.Splitter;
import com.google.common.collect.EvictingQueue;
import dev.llano.LlanoException;
import dev.llano.internal.spanish.Cues;
import dev.llano.io.LineReader;
import dev.llano.training.corpus.CorpusFiles;
import dev.llano.training.corpus.SentencePair;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Queue;
import java.util.function.BiConsumer;

/**
 * Reads whole documents. A row is {@code document TAB Spanish TAB English}, and may go on with easy
 * English. The rows of a document follow each other in order.
 */
final class Documents {
  private static final Splitter COLUMNS = Splitter.on('\t').trimResults();

  private Documents() {}

  /** Passes each pair to an action, with the last few Spanish sentences before it. */
  static void forEach(Path file, BiConsumer<SentencePair, List<String>> action) {
    Queue<String> before = EvictingQueue.create(Cues.SENTENCES);
    String document = "";
    try (LineReader rows = CorpusFiles.open(file)) {
      for (String row = rows.readLine(); row != null; row = rows.readLine()) {
        if (row.isBlank()) {
          continue;
        }
        List<String> cells = COLUMNS.splitToList(Normalizer.normalize(row, Normalizer.Form.NFC));
        if (cells.size() < 3 || cells.size() > 4 || cells.subList(0, 3).contains("")) {
          throw new LlanoException(
              "%s, line %d: a row must be a document's name, Spanish and English, with tabs between"
                  .formatted(file, rows.lineNumber()));
        }
        if (!cells.get(0).equals(document)) {
          document = cells.get(0);
          before.clear();
        }
        action.accept(new SentencePair(cells.get(1), cells.get(2)), List.copyOf(before));
        before.add(cells.get(1));
      }
    }
  }
}
