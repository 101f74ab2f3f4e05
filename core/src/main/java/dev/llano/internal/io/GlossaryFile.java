package dev.llano.internal.io;

import dev.llano.LlanoException;
import dev.llano.internal.text.Terms;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a table of Spanish terms and their English, as people and spreadsheets save it. */
public final class GlossaryFile {
  private static final int MAX_CHARACTERS = 10_000_000;
  private static final Pattern SPANISH =
      Pattern.compile("(?iu)es|spa|spanish|espa[ñn]ol|castellano|source|origen|term|t[ée]rmino");
  private static final Pattern ENGLISH =
      Pattern.compile("(?iu)en|eng|english|ingl[ée]s|target|destino|translation|traducci[óo]n");
  private static final Pattern SEPARATOR_LINE = Pattern.compile("sep=(.)\\R");

  private record Row(int line, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }
  }

  private final Path file;
  private final String text;
  private int at;
  private int line = 1;

  private GlossaryFile(Path file, String text) {
    this.file = file;
    this.text = text;
  }

  /** Returns the terms in order; one without English maps to itself. */
  public static Map<String, String> read(Path file) {
    try (LineReader reader = TextFiles.open(file)) {
      return new GlossaryFile(file, reader.readAll(MAX_CHARACTERS).replaceAll("\r\n?", "\n"))
          .terms();
    }
  }

  private Map<String, String> terms() {
    List<Row> rows = rows(separator());
    int spanish = firstUsedColumn(rows);
    int english = spanish + 1;
    int first = 0;
    for (int i = 0; first == 0 && i < Math.min(rows.size(), 5); i++) {
      int spanishColumn = column(rows.get(i), SPANISH);
      int englishColumn = column(rows.get(i), ENGLISH);
      if (spanishColumn >= 0 && englishColumn >= 0) {
        spanish = spanishColumn;
        english = englishColumn;
        first = i + 1;
      }
    }
    Map<String, String> terms = new LinkedHashMap<>();
    for (Row row : rows.subList(first, rows.size())) {
      String term = row.cell(spanish);
      String translation = row.cell(english).isEmpty() ? term : row.cell(english);
      if (first == 0 && row.cells().stream().skip(english + 1).anyMatch(cell -> !cell.isEmpty())) {
        throw fault(
            row.line(),
            "more than two columns. Add a header row that names \"Spanish\" and \"English\"");
      }
      if (term.isEmpty() && !translation.isEmpty()) {
        throw fault(row.line(), "\"" + translation + "\" has no Spanish term");
      }
      String earlier = term.isEmpty() ? null : terms.put(term, translation);
      if (earlier != null && !earlier.equals(translation)) {
        throw fault(
            row.line(), "\"%s\" is both \"%s\" and \"%s\"".formatted(term, earlier, translation));
      }
    }
    return terms;
  }

  private static int firstUsedColumn(List<Row> rows) {
    boolean margin = !rows.isEmpty() && rows.stream().allMatch(row -> row.cell(0).isEmpty());
    return margin && rows.stream().anyMatch(row -> !row.cell(2).isEmpty()) ? 1 : 0;
  }

  private static int column(Row row, Pattern name) {
    for (int i = 0; i < row.cells().size(); i++) {
      if (name.matcher(row.cell(i)).matches()) {
        return i;
      }
    }
    return -1;
  }

  /** A tab if there is one; or else whichever of semicolon and comma most rows have. */
  private char separator() {
    Matcher declared = SEPARATOR_LINE.matcher(text);
    if (declared.lookingAt()) {
      at = declared.end();
      line++;
      return declared.group(1).charAt(0);
    }
    List<String> lines = text.lines().filter(row -> !row.isBlank() && !isComment(row, 0)).toList();
    long semicolons = lines.stream().filter(row -> row.contains(";")).count();
    long commas = lines.stream().filter(row -> row.contains(",")).count();
    if (lines.stream().anyMatch(row -> row.strip().contains("\t")) || semicolons + commas == 0) {
      return '\t';
    }
    return semicolons >= commas ? ';' : ',';
  }

  /** A Markdown fence around a pasted table counts as one. */
  private static boolean isComment(String text, int at) {
    return text.startsWith("# ", at) || text.startsWith("```", at);
  }

  private List<Row> rows(char separator) {
    List<Row> rows = new ArrayList<>();
    while (at < text.length()) {
      Row row = new Row(line, new ArrayList<>());
      boolean comment = isComment(text, at);
      do {
        row.cells().add(Terms.normalize(cell(comment ? '\n' : separator)));
      } while (at++ < text.length() && text.charAt(at - 1) != '\n');
      line++;
      if (!comment && row.cells().stream().anyMatch(cell -> !cell.isEmpty())) {
        rows.add(row);
      }
    }
    return rows;
  }

  private String cell(char separator) {
    StringBuilder cell = new StringBuilder();
    while (text.startsWith(" ", at)) {
      at++;
    }
    int firstLine = line;
    boolean quoted = text.startsWith("\"", at);
    while (quoted) {
      int close = text.indexOf('"', at + 1);
      if (close < 0) {
        throw fault(firstLine, "a quotation mark is never closed");
      }
      String part = text.substring(at + 1, close);
      line += (int) part.chars().filter(c -> c == '\n').count();
      at = close + 1;
      quoted = text.startsWith("\"", at);
      cell.append(part).append(quoted ? "\"" : "");
    }
    while (at < text.length() && text.charAt(at) != separator && text.charAt(at) != '\n') {
      cell.append(text.charAt(at++));
    }
    return cell.toString();
  }

  private LlanoException fault(int lineNumber, String problem) {
    return new LlanoException(file + ", line " + lineNumber + ": " + problem);
  }
}
