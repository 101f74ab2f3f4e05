package dev.llano.documents;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The rows of a CSV text, with the place of each cell. */
record CsvTable(char separator, List<Row> rows) {
  /** In the order of preference: a comma is the likeliest to be mere text. */
  private static final String SEPARATORS = "\t;,|";

  private static final int SAMPLE = 200;
  private static final Pattern DECLARATION = Pattern.compile("(?i)sep=([^\"\\r\\n])\\R");
  private static final Pattern QUOTED =
      Pattern.compile("(?<![^\\r\\n" + SEPARATORS + "]) ?\"(?:[^\"]++|\"\")*+\"");

  record Cell(String text, int start, int end, boolean quoted) {}

  record Row(long line, List<Cell> cells) {}

  /** Leaves out empty rows, and Excel's line that declares the separator. */
  static CsvTable of(String text, boolean tabs) throws IOException {
    Matcher declaration = DECLARATION.matcher(text);
    boolean declared = declaration.lookingAt();
    char separator = declared ? declaration.group(1).charAt(0) : separator(text, tabs);
    List<Row> rows = new ArrayList<>();
    long line = 1;
    try (CSVParser parser = CSVParser.parse(text, format(separator).get())) {
      for (CSVRecord record : parser) {
        if (!isEmpty(record) && !(declared && line == 1)) {
          rows.add(new Row(line, cells(text, record, separator)));
        }
        line = parser.getCurrentLineNumber() + 1;
      }
    } catch (UncheckedIOException e) {
      throw new FaultyFileException(
          "line %d has a cell that opens with a quotation mark and does not end with one."
                  .formatted(line)
              + " Inside a quoted cell, write each quotation mark twice",
          e);
    }
    return new CsvTable(separator, rows);
  }

  private static CSVFormat.Builder format(char separator) {
    return CSVFormat.RFC4180.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true);
  }

  private static boolean isEmpty(CSVRecord record) {
    return record.stream().allMatch(String::isBlank);
  }

  private static List<Cell> cells(String text, CSVRecord record, char separator) {
    List<Cell> cells = new ArrayList<>();
    int at = (int) record.getCharacterPosition();
    for (String value : record) {
      while (at < text.length()
          && Character.isWhitespace(text.charAt(at))
          && (separator + "\r\n").indexOf(text.charAt(at)) < 0) {
        at++;
      }
      boolean quoted = text.startsWith("\"", at);
      int end = at + value.length() + (quoted ? 2 + CharMatcher.is('"').countIn(value) : 0);
      cells.add(new Cell(value, at, end, quoted));
      at = cells.size() < record.size() ? text.indexOf(separator, end) + 1 : end;
    }
    return cells;
  }

  /** The separator that cuts the most rows into one number of cells. */
  private static char separator(String text, boolean tabs) {
    if (tabs && text.indexOf('\t') >= 0) {
      return '\t';
    }
    String bare = QUOTED.matcher(text).replaceAll("x");
    List<String> lines = bare.lines().filter(line -> !line.isBlank()).limit(SAMPLE).toList();
    char best = (char) SEPARATORS.chars().filter(c -> bare.indexOf(c) < 0).findFirst().orElse(',');
    int bestRows = 0;
    for (char sign : Lists.charactersOf(SEPARATORS)) {
      Multiset<Integer> counts = HashMultiset.create();
      lines.forEach(line -> counts.add(CharMatcher.is(sign).countIn(line)));
      int without = counts.setCount(0, 0);
      int rows = counts.entrySet().stream().mapToInt(Multiset.Entry::getCount).max().orElse(0);
      // A sign that a space always follows is punctuation, unless the rows agree on it.
      boolean agreed = counts.elementSet().size() == 1 && rows > without;
      if (rows > bestRows && (agreed || bare.replace(sign + " ", "").indexOf(sign) >= 0)) {
        best = sign;
        bestRows = rows;
      }
    }
    return best;
  }
}
