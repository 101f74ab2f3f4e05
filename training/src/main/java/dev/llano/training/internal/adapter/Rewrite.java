package dev.llano.training.internal.adapter;

import com.google.common.base.Splitter;
import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.internal.level.Licences;
import dev.llano.io.LineReader;
import dev.llano.training.corpus.CorpusFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Some English, and the same at another level. */
record Rewrite(Level level, String neutral, String rewritten) {
  /** The word that asks a model for each level. */
  static final Map<Level, String> TAGS =
      Map.of(
          Level.VERY_SIMPLE, "easiest",
          Level.SIMPLE, "simplify",
          Level.COMPLEX, "formal",
          Level.VERY_COMPLEX, "scholarly");

  private static final Splitter COLUMNS = Splitter.on('\t').trimResults();
  private static final List<Level> LADDER =
      List.of(Level.VERY_SIMPLE, Level.SIMPLE, Level.COMPLEX, Level.VERY_COMPLEX);
  private static final String UNCHANGED = "=";

  /**
   * Passes each rewrite of a file to an action. A row is neutral English and its four levels, or
   * English and its simple form, or a {@link Documents document}'s row, whose easy English is very
   * simple.
   */
  static void forEach(Path file, Consumer<Rewrite> action) {
    try (LineReader rows = CorpusFiles.open(file)) {
      for (String row = rows.readLine(); row != null; row = rows.readLine()) {
        if (!row.isBlank()) {
          List<String> cells = COLUMNS.splitToList(row);
          if (cells.size() < 2 || cells.size() > 5 || cells.contains("")) {
            throw new LlanoException(
                "%s, line %d: a row must be English and its four levels, or English and simple English, with tabs between"
                    .formatted(file, rows.lineNumber()));
          }
          in(cells).stream().filter(it -> !it.rewritten.equals(UNCHANGED)).forEach(action);
        }
      }
    }
  }

  private static List<Rewrite> in(List<String> cells) {
    return switch (cells.size()) {
      case 2 -> List.of(new Rewrite(Level.SIMPLE, cells.get(0), cells.get(1)));
      case 3 -> List.of();
      case 4 -> List.of(new Rewrite(Level.VERY_SIMPLE, cells.get(2), cells.get(3)));
      default ->
          LADDER.stream()
              .map(level -> new Rewrite(level, cells.get(0), cells.get(1 + LADDER.indexOf(level))))
              .toList();
    };
  }

  /** Whether the search would let the model write this. Anything else it need not learn. */
  boolean isLicensed() {
    return Licences.of(neutral, List.of(), level).fault(rewritten).isEmpty();
  }
}
