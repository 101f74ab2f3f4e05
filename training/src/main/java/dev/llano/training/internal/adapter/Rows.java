package dev.llano.training.internal.adapter;

import com.google.common.base.Splitter;
import dev.llano.LlanoException;
import dev.llano.io.LineReader;
import dev.llano.training.corpus.CorpusFiles;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The rows of one kind of file of examples.
 *
 * @param shape what a row must be, for an error
 * @param fits whether a row's cells have that shape
 */
record Rows(String shape, Predicate<List<String>> fits) {
  private static final Splitter COLUMNS = Splitter.on('\t').trimResults();

  /** Passes the cells of each row that is not blank to an action. */
  void forEach(Path file, Consumer<List<String>> action) {
    try (LineReader rows = CorpusFiles.open(file)) {
      for (String row = rows.readLine(); row != null; row = rows.readLine()) {
        if (row.isBlank()) {
          continue;
        }
        List<String> cells = COLUMNS.splitToList(Normalizer.normalize(row, Normalizer.Form.NFC));
        if (!fits.test(cells)) {
          throw new LlanoException(
              "%s, line %d: a row must be %s, with tabs between"
                  .formatted(file, rows.lineNumber(), shape));
        }
        action.accept(cells);
      }
    }
  }
}
