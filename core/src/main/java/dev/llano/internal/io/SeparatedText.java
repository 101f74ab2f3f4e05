package dev.llano.internal.io;

import dev.llano.LlanoException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Cuts text into rows and cells, with the quoting of RFC 4180. */
public final class SeparatedText {
  /** A row that has text, and the line on which it starts. */
  public record Row(long line, List<String> cells) {
    /** A cell, which is empty if the row ends before it. */
    public String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    /** How many cells have text. */
    public long filled() {
      return cells.stream().filter(cell -> !cell.isBlank()).count();
    }
  }

  private SeparatedText() {}

  /** Returns all the rows, refusing faulty quoting; errors call the text {@code name}. */
  public static List<Row> rows(String text, char separator, String name) {
    return read(text, format(separator).get(), Integer.MAX_VALUE, name);
  }

  /** Returns the first rows as a separator that may be the wrong one would cut them. */
  static List<Row> sample(String text, char separator, int most) {
    return read(text, format(separator).setTrailingData(true).setLenientEof(true).get(), most, "");
  }

  private static CSVFormat.Builder format(char separator) {
    return CSVFormat.RFC4180.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true);
  }

  private static List<Row> read(String text, CSVFormat format, int most, String name) {
    List<Row> rows = new ArrayList<>();
    long line = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        Row row = new Row(line, record.toList());
        line = parser.getCurrentLineNumber() + 1;
        if (row.filled() > 0 && rows.add(row) && rows.size() == most) {
          break;
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new LlanoException(
          "%s, line %s: a cell that opens with a quotation mark must end with one."
                  .formatted(name, line)
              + " Inside it, write each quotation mark twice",
          e);
    }
    return rows;
  }
}
