package dev.llano.internal.io;

import dev.llano.LlanoException;
import dev.llano.internal.io.SeparatedText.Row;
import dev.llano.internal.text.Word;
import dev.llano.io.LineReader;
import dev.llano.io.TextFiles;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads a table of English terms and their glosses. A header row says which columns to read, and
 * what stands above it is a title; without one there are two columns, the term first.
 */
public final class ExplanationFile {
  private static final int MAX_CHARACTERS = 10_000_000;
  private static final int SAMPLE_ROWS = 1000;
  private static final int HEADER_ROWS = 10;
  private static final Pattern SKIPPED = Pattern.compile("(?m)^(?:# .*+|sep=.$)");
  private static final Pattern TERM = Pattern.compile("(?i)(?:english )?(?:term|word)s?|english");
  private static final Pattern GLOSS =
      Pattern.compile("(?i)gloss(?:es)?|(?:explanation|meaning|definition)s?");

  private ExplanationFile() {}

  /** Returns the terms in order; one whose gloss is an empty cell maps to the empty string. */
  public static Map<String, String> read(Path file) {
    String text;
    try (LineReader reader = TextFiles.open(file)) {
      text = SKIPPED.matcher(reader.readAll(MAX_CHARACTERS)).replaceAll("");
    }
    List<Row> rows = SeparatedText.rows(text, separator(text), file.toString());
    for (int i = 0; i < Math.min(rows.size(), HEADER_ROWS); i++) {
      Row header = rows.get(i);
      int term = column(header, TERM);
      int gloss = column(header, GLOSS);
      if (term >= 0 && gloss >= 0) {
        return read(file, rows.subList(i + 1, rows.size()), term, gloss, header.cells().size());
      }
    }
    return read(file, rows, 0, 1, 2);
  }

  private static Map<String, String> read(
      Path file, List<Row> rows, int termColumn, int glossColumn, int columns) {
    Map<String, String> glosses = new LinkedHashMap<>();
    for (Row row : rows) {
      String term = Word.normalize(row.cell(termColumn));
      String gloss = Word.normalize(row.cell(glossColumn));
      if (row.cells().size() <= glossColumn || term.isEmpty()) {
        throw fault(
            file,
            row,
            "a row needs a term and its gloss, parted as in the other rows. A title needs a header"
                + " row under it that names \"Term\" and \"Explanation\"");
      }
      if (row.cells().stream().skip(columns).anyMatch(cell -> !cell.isBlank())) {
        throw fault(
            file,
            row,
            "too many cells. Quote a gloss that holds the separator, or add a header row that"
                + " names \"Term\" and \"Explanation\"");
      }
      String earlier = glosses.put(term, gloss);
      if (earlier != null && !earlier.equals(gloss)) {
        throw fault(file, row, "\"" + term + "\" is explained in two ways");
      }
    }
    return glosses;
  }

  /** The one that parts most rows; in a tie, the one that a gloss is least likely to hold. */
  private static char separator(String text) {
    return Stream.of('\t', ';', ',')
        .max(Comparator.comparingLong(separator -> partedRows(text, separator)))
        .orElseThrow();
  }

  private static long partedRows(String text, char separator) {
    return SeparatedText.sample(text, separator, SAMPLE_ROWS).stream()
        .filter(row -> row.cells().size() > 1)
        .count();
  }

  private static int column(Row row, Pattern name) {
    return IntStream.range(0, row.cells().size())
        .filter(i -> name.matcher(row.cell(i).strip()).matches())
        .findFirst()
        .orElse(-1);
  }

  private static LlanoException fault(Path file, Row row, String problem) {
    return new LlanoException(file + ", line " + row.line() + ": " + problem);
  }
}
