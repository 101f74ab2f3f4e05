package dev.llano.documents;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Ints;
import dev.llano.documents.CsvTable.Cell;
import dev.llano.documents.CsvTable.Row;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** Reads the chosen columns of a CSV file. */
final class CsvFile {
  /** So many rows with text may hold a title and the header. */
  private static final int TOP = 20;

  private static final CharMatcher STARTS_FORMULA = CharMatcher.anyOf("=+-@");
  private static final CharMatcher CALLS = CharMatcher.anyOf("(|!");

  private CsvFile() {}

  static Document read(Path path, List<String> columns) throws IOException {
    TextFile file = TextFile.read(path);
    CsvTable table =
        CsvTable.of(file.text, path.toString().toLowerCase(Locale.ROOT).endsWith(".tsv"));
    BitSet chosen = new BitSet();
    int first = columns.isEmpty() ? 0 : choose(table.rows(), columns, chosen);
    List<Unit> units = new ArrayList<>();
    for (Row row : table.rows().subList(first, table.rows().size())) {
      for (int i = 0; i < row.cells().size(); i++) {
        Cell cell = row.cells().get(i);
        if ((columns.isEmpty() || chosen.get(i))
            && !isFormula(cell.text())
            && Values.isProse(cell.text())) {
          units.add(
              Unit.string(
                  "line %d, column %d".formatted(row.line(), i + 1),
                  cell.text(),
                  english ->
                      file.replace(
                          cell.start(), cell.end(), write(english, cell, table.separator()))));
        }
      }
    }
    // Excel takes a file without a byte order mark for Windows-1252.
    return file.document(
        units,
        text ->
            file.marked || (!file.utf8 && !CharMatcher.ascii().matchesAllOf(text))
                ? '\uFEFF' + text
                : text);
  }

  /** Sets the chosen columns, and returns the index of the first row to translate. */
  private static int choose(List<Row> rows, List<String> columns, BitSet chosen) {
    if (rows.isEmpty()) {
      throw new FaultyFileException("it is empty, so it has none of the columns " + columns);
    }
    int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    List<String> names = new ArrayList<>();
    for (String column : columns) {
      Integer number = Ints.tryParse(column.strip());
      if (number != null && number >= 1 && number <= width) {
        chosen.set(number - 1);
      } else {
        names.add(column);
      }
    }
    if (names.isEmpty()) {
      return 0;
    }
    List<String> folded = names.stream().map(CsvFile::fold).toList();
    List<String> likeliest = List.of();
    for (int i = 0; i < Math.min(TOP, rows.size()); i++) {
      List<String> cells = rows.get(i).cells().stream().map(Cell::text).toList();
      List<String> header = cells.stream().map(CsvFile::fold).toList();
      if (header.containsAll(folded)
          && (filled(cells) > 1 || width == 1 || isLast(rows, i, folded))) {
        for (int column = 0; column < header.size(); column++) {
          chosen.set(column, chosen.get(column) || folded.contains(header.get(column)));
        }
        return i + 1;
      }
      likeliest = filled(cells) > filled(likeliest) ? cells : likeliest;
    }
    throw new FaultyFileException(
        "no header has the columns %s. Its %d columns seem to be %s"
            .formatted(names, width, likeliest));
  }

  /** Whether no later row could be the header, as it could below a title of the same words. */
  private static boolean isLast(List<Row> rows, int index, List<String> names) {
    return rows.stream()
        .limit(TOP)
        .skip(index + 1)
        .noneMatch(
            row -> row.cells().stream().map(c -> fold(c.text())).toList().containsAll(names));
  }

  private static long filled(List<String> cells) {
    return cells.stream().filter(cell -> !cell.isBlank()).count();
  }

  private static String fold(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKD)
        .replaceAll("\\p{M}", "")
        .replaceAll("[\\s_-]+", " ")
        .strip()
        .toLowerCase(Locale.ROOT);
  }

  private static boolean isFormula(String text) {
    return text.startsWith("=") || text.matches("(?s)[-+@][\\p{L}.]++\\(.*");
  }

  private static String write(String english, Cell cell, char separator) {
    String text = becomesFormula(english.strip(), cell.text().strip()) ? "'" + english : english;
    boolean quote =
        cell.quoted()
            || !text.equals(text.strip())
            || CharMatcher.anyOf(separator + "\"\r\n").matchesAnyOf(text)
            // The separator of a lone column is a guess.
            || (text.contains(",") && !cell.text().contains(","))
            || (text.contains(";") && !cell.text().contains(";"));
    return quote ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }

  /** The dash of a list item that the source had is no formula, unless it could call something. */
  private static boolean becomesFormula(String english, String source) {
    return STARTS_FORMULA.indexIn(english) == 0
        && (english.charAt(0) != source.charAt(0) || CALLS.matchesAnyOf(english));
  }
}
