package dev.llano.internal.io;

import dev.llano.LlanoException;
import dev.llano.internal.io.SeparatedText.Row;
import dev.llano.internal.text.Word;
import dev.llano.io.LineReader;
import dev.llano.io.TextFiles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table of Spanish terms and their English. A header row settles the separator and the
 * columns; without one there are two columns, Spanish first. A row that could mean something else
 * is refused.
 */
public final class GlossaryFile {
  private static final int MAX_CHARACTERS = 10_000_000;
  private static final int SAMPLE_ROWS = 1000;
  private static final List<Character> SEPARATORS = List.of('\t', ';', ',');
  private static final String ADD_HEADER = "a header row that names \"Spanish\" and \"English\"";
  private static final Pattern SEPARATOR_LINE = Pattern.compile("\"?sep=([\\t;,|])\"?(?=\\n)");

  /** "# de cuenta" is a term. A Markdown fence around a pasted table counts as a comment. */
  private static final Pattern COMMENT = Pattern.compile("(?md)^(?:# (?!de )|```).*+");

  /** What people put between a term and its English, other than the file's separator. */
  private static final Pattern OTHER_SEPARATOR =
      Pattern.compile("[\\t;=|→]|->|,(?![ \\d])|: | [-–—] |\\h{2}");

  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"?");
  private static final Pattern COMMA_OF_PROSE = Pattern.compile(", ++[^,]");
  private static final Pattern NO_TERM =
      Pattern.compile("#(?:N/[AD]|[¡¿]?\\p{Lu}++[!?])|[{\\[]\\s*\".*");

  private final Path file;
  private final String text;
  private final List<String> lines;
  private final char separator;
  private final Map<String, String> terms = new LinkedHashMap<>();

  private GlossaryFile(Path file, String content) {
    Matcher declared = SEPARATOR_LINE.matcher(content);
    boolean isDeclared = declared.lookingAt();
    this.file = file;
    this.text = COMMENT.matcher(content.substring(isDeclared ? declared.end() : 0)).replaceAll("");
    this.lines = text.lines().toList();
    this.separator = isDeclared ? declared.group(1).charAt(0) : separator(file, text);
  }

  /** Returns the terms in order; one without English maps to itself. */
  public static Map<String, String> read(Path file) {
    try (LineReader reader = TextFiles.open(file)) {
      return new GlossaryFile(file, reader.readAll(MAX_CHARACTERS).replaceAll("\r\n?", "\n"))
          .terms();
    }
  }

  /** The header's; or else a tab, except in a .csv file; or else the one that most rows have. */
  private static char separator(Path file, String text) {
    Map<Character, List<Row>> split = new LinkedHashMap<>();
    for (char separator : SEPARATORS) {
      List<Row> rows = SeparatedText.sample(text, separator, SAMPLE_ROWS);
      if (headerRow(rows) != null) {
        return separator;
      }
      split.put(separator, rows.stream().filter(row -> row.filled() > 1).toList());
    }
    int most = split.values().stream().mapToInt(List::size).max().orElse(0);
    boolean csv = file.toString().toLowerCase(Locale.ROOT).endsWith(".csv");
    if (most == 0) { // Only kept terms, each perhaps with an empty cell after it.
      return SEPARATORS.stream().filter(c -> text.contains(c + "\n")).findFirst().orElse('\t');
    }
    if (!csv && !split.getOrDefault('\t', List.of()).isEmpty()) {
      return '\t';
    }
    split.values().removeIf(rows -> rows.size() < most);
    if (split.size() > 1) {
      throw fault(
          file,
          split.values().iterator().next().get(0),
          "it is unclear whether tabs, semicolons or commas part the columns. Add " + ADD_HEADER);
    }
    return split.keySet().iterator().next();
  }

  private static @Nullable Row headerRow(List<Row> rows) {
    return rows.stream()
        .limit(Header.ROWS_SEARCHED)
        .filter(row -> Header.of(row.cells()).isPresent())
        .findFirst()
        .orElse(null);
  }

  private Map<String, String> terms() {
    List<Row> rows = SeparatedText.rows(text, separator, file.toString());
    Row header = headerRow(rows);
    if (header != null) {
      readUnder(header, rows);
    } else if (!rows.isEmpty()) {
      readTwoColumns(rows);
    }
    return terms;
  }

  private void readUnder(Row names, List<Row> rows) {
    Header header = Header.of(names.cells()).orElseThrow();
    if (!header.isClear()) {
      throw fault(file, names, "the header must name one Spanish column and one English column");
    }
    int spanish = header.spanish().get(0);
    int english = header.english().get(0);
    List<Row> body = rows.subList(rows.indexOf(names) + 1, rows.size());
    for (Row title : rows.subList(0, rows.indexOf(names))) {
      if (!title.cell(spanish).isEmpty()
          && !title.cell(english).isEmpty()
          && !hasCommaOfProse(title)
          && !lines.get((int) title.line() - 1).matches(".*[:\\d].*")) {
        throw fault(
            file, title, "a term stands above the header. Move it, or start it with \"# \"");
      }
    }
    for (Row row : body) {
      if (!hasCommaOfProse(names)) {
        refuseCommaOfProse(row);
      }
      if (hasTextAfter(row, names.cells().size() - 1)) {
        throw fault(
            file, row, "more cells than the header has. Quote a cell that holds a separator");
      }
      if (!row.cells().equals(names.cells())) {
        add(row, spanish, english);
      }
    }
    if (!header.namesLanguage()) {
      refuseSwapped(body, spanish, english);
    }
  }

  private void readTwoColumns(List<Row> rows) {
    Row first = rows.get(0);
    if (first.cells().stream().filter(Header::isName).count() == 1) {
      throw fault(file, first, "this names only one language. Give the file " + ADD_HEADER);
    }
    boolean margin =
        rows.stream().allMatch(row -> row.cell(0).isEmpty())
            && rows.stream().anyMatch(row -> !row.cell(2).isEmpty());
    int spanish = margin ? 1 : 0;
    refuseSwapped(rows, spanish, spanish + 1);
    for (Row row : rows) {
      refuseCommaOfProse(row);
      if (hasTextAfter(row, spanish + 1)) {
        throw fault(file, row, "more than two columns. Add " + ADD_HEADER);
      }
      add(row, spanish, spanish + 1);
    }
    if (first.filled() == 1 && rows.stream().anyMatch(row -> row.filled() > 1)) {
      throw fault(
          file,
          first,
          "\"%s\" could be a title or a term to keep. Start a title with \"# \","
                  .formatted(term(first, spanish))
              + " write a term in both columns, or add "
              + ADD_HEADER);
    }
  }

  private static boolean hasTextAfter(Row row, int column) {
    return row.cells().stream().skip(column + 1L).anyMatch(cell -> !cell.isBlank());
  }

  /** Whether a row was cut at a comma and a space, as "García, López y Asociados" would be. */
  private boolean hasCommaOfProse(Row row) {
    String line = lines.get((int) row.line() - 1);
    return separator == ',' && COMMA_OF_PROSE.matcher(QUOTED.matcher(line).replaceAll("")).find();
  }

  private void refuseCommaOfProse(Row row) {
    if (hasCommaOfProse(row)) {
      throw fault(
          file,
          row,
          "a comma and a space could part two columns or belong to one term."
              + " Drop the space, or put the term in quotation marks");
    }
  }

  private void refuseSwapped(List<Row> rows, int spanish, int english) {
    ColumnOrder order = new ColumnOrder();
    rows.forEach(row -> order.add(row.line(), row.cell(spanish), row.cell(english)));
    Optional<String> swapped = order.swapped();
    if (swapped.isPresent()) {
      throw new LlanoException(
          file + ", " + swapped.get() + ". Swap the columns, or give the file " + ADD_HEADER);
    }
  }

  private void add(Row row, int spanish, int english) {
    String term = term(row, spanish);
    String given = term(row, english);
    if (term.isEmpty() && !given.isEmpty()) {
      throw fault(file, row, "\"" + given + "\" has no Spanish term");
    }
    if (row.cells().size() == 1 && OTHER_SEPARATOR.matcher(row.cell(0)).find()) {
      throw fault(
          file,
          row,
          "\"%s\" is one cell. Part the Spanish from the English with a %s,"
                  .formatted(term, separator == '\t' ? "tab" : "\"" + separator + "\"")
              + " or write it in both columns to keep it as it is");
    }
    String translation = given.isEmpty() ? term : given;
    String earlier = term.isEmpty() ? null : terms.put(term, translation);
    if (earlier != null && !earlier.equals(translation)) {
      throw fault(
          file, row, "\"%s\" is both \"%s\" and \"%s\"".formatted(term, earlier, translation));
    }
  }

  private String term(Row row, int column) {
    String cell = row.cell(column);
    if (cell.contains("\n") && cell.indexOf(separator) >= 0) {
      throw fault(file, row, "a quotation mark is not closed until a later row");
    }
    String term = Word.normalize(cell);
    if (NO_TERM.matcher(term).matches()) {
      throw fault(file, row, term + " is a spreadsheet's error or JSON, not a term");
    }
    if (term.chars().anyMatch(Character::isISOControl)) {
      throw fault(file, row, "a term holds a control character");
    }
    return term;
  }

  private static LlanoException fault(Path file, Row row, String problem) {
    return new LlanoException(file + ", line " + row.line() + ": " + problem);
  }
}
