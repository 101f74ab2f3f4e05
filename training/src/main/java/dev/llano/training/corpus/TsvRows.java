package dev.llano.training.corpus;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.llano.internal.io.SeparatedText;
import dev.llano.internal.io.SeparatedText.Row;
import dev.llano.io.LineReader;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Streams the rows of a TSV file. In published corpora a quotation mark is text, and often is not
 * closed; a spreadsheet quotes cells. A file is read in the second way if all its marks fit it.
 */
final class TsvRows implements AutoCloseable {
  private static final CharMatcher QUOTE = CharMatcher.is('"');
  private static final int MOST_LINES_IN_A_ROW = 50;

  /** A quoted cell holds tabs or line ends but not both: that is two rows with stray marks. */
  private static final String CELL =
      "(?:\"(?:[^\"\\t]++|\"\")*+\"|\"(?:[^\"\\n]++|\"\")*+\"|[^\"%s\\n\\r]*+)";

  private final LineReader lines;
  private final char separator;
  private final Pattern quotedRow;
  private final boolean quoted;

  TsvRows(Path file, char separator, boolean quoted) {
    this.lines = CorpusFiles.open(file);
    this.separator = separator;
    this.quotedRow =
        Pattern.compile(
            "(?> *+%1$s *+%2$s)*+ *+%1$s *+".formatted(CELL.formatted(separator), separator));
    this.quoted = quoted;
  }

  /** The line of the first row with a quotation mark that no spreadsheet would have written. */
  static OptionalLong firstStrayMark(Path file, char separator) {
    try (TsvRows rows = new TsvRows(file, separator, true)) {
      long line = 1;
      for (String text = rows.nextText(); text != null; text = rows.nextText()) {
        if (QUOTE.matchesAnyOf(text) && !rows.quotedRow.matcher(text).matches()) {
          return OptionalLong.of(line);
        }
        line = rows.lines.lineNumber() + 1;
      }
      return OptionalLong.empty();
    }
  }

  /** Returns the next row, or null after the last. */
  @Nullable Row next() {
    long line = lines.lineNumber() + 1;
    String text = nextText();
    if (text == null) {
      return null;
    }
    // Doubled marks give away a spreadsheet's row even among rows that were added by hand.
    if (!(quoted ? text.contains("\"") : text.contains("\"\""))
        || !quotedRow.matcher(text).matches()) {
      return new Row(line, Splitter.on(separator).splitToList(text));
    }
    List<Row> rows = SeparatedText.rows(text, separator, lines.name());
    return new Row(line, rows.isEmpty() ? List.of() : rows.get(0).cells());
  }

  private @Nullable String nextText() {
    String text = lines.readLine();
    for (int count = 1; quoted && count < MOST_LINES_IN_A_ROW; count++) {
      String more = text == null || QUOTE.countIn(text) % 2 == 0 ? null : lines.readLine();
      if (more == null) {
        break;
      }
      text += "\n" + more;
    }
    return text;
  }

  @Override
  public void close() {
    lines.close();
  }
}
