package dev.llano.training.corpus;

import dev.llano.LlanoException;
import dev.llano.internal.io.ColumnOrder;
import dev.llano.internal.io.Header;
import dev.llano.internal.io.SeparatedText.Row;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How a TSV file is laid out.
 *
 * @param separator a tab, or the semicolon or comma that its header has
 * @param quoted whether it has a spreadsheet's quoting
 * @param headerLine the line of its header, or 0
 * @param width how many columns its rows may have
 */
record TsvFile(
    Path path,
    char separator,
    boolean quoted,
    long headerLine,
    int source,
    int english,
    int width) {
  /** Finds the layout, refusing a file whose columns are unclear or the wrong way round. */
  static TsvFile of(Path path, SourceLanguage language) {
    TsvFile file = layout(path, language);
    ColumnOrder order = new ColumnOrder(language.name());
    try (TsvRows rows = file.open()) {
      for (Row row = rows.next(); row != null && !order.isSettled(); row = rows.next()) {
        if (row.line() > file.headerLine && file.fits(row)) {
          order.add(row.line(), row.cell(file.source), row.cell(file.english));
        }
      }
    }
    Optional<String> swapped = order.swapped();
    if (swapped.isPresent()) {
      throw new LlanoException(
          path + ", " + swapped.get() + ". Swap the columns, or name them in a header row");
    }
    return file;
  }

  private static TsvFile layout(Path path, SourceLanguage language) {
    boolean quoted = TsvRows.firstStrayMark(path, '\t').isEmpty();
    return underHeader(path, language, '\t', quoted)
        .or(
            () ->
                hasTabs(path)
                    ? Optional.empty()
                    : csv(path, language, ';').or(() -> csv(path, language, ',')))
        .orElse(new TsvFile(path, '\t', quoted, 0, 0, 1, 2));
  }

  /** Whether half of the first rows have a tab. "Español, inglés" is then a title or a sentence. */
  private static boolean hasTabs(Path path) {
    try (TsvRows rows = new TsvRows(path, '\t', false)) {
      int seen = 0;
      int parted = 0;
      for (Row row = rows.next(); row != null && seen < Header.ROWS_SEARCHED; row = rows.next()) {
        seen += row.filled() > 0 ? 1 : 0;
        parted += row.filled() > 1 ? 1 : 0;
      }
      return 2 * parted >= seen;
    }
  }

  /** Sentences hold commas and semicolons, so these part cells only with a header and quoting. */
  private static Optional<TsvFile> csv(Path path, SourceLanguage language, char separator) {
    Optional<TsvFile> file = underHeader(path, language, separator, true);
    OptionalLong stray =
        file.isEmpty() ? OptionalLong.empty() : TsvRows.firstStrayMark(path, separator);
    if (stray.isPresent()) {
      throw new LlanoException(
          "%s, line %s: put a cell that holds a quotation mark in quotation marks, and write its"
                  .formatted(path, stray.getAsLong())
              + " own twice");
    }
    return file;
  }

  private static Optional<TsvFile> underHeader(
      Path path, SourceLanguage language, char separator, boolean quoted) {
    try (TsvRows rows = new TsvRows(path, separator, quoted)) {
      int seen = 0;
      for (Row row = rows.next(); row != null && seen < Header.ROWS_SEARCHED; row = rows.next()) {
        seen += row.filled() > 0 ? 1 : 0;
        Header header = language.header(row.cells()).orElse(null);
        if (header == null) {
          continue;
        }
        if (!header.isClear()) {
          throw new LlanoException(
              "%s, line %s: the header must name one %s column and one English column"
                  .formatted(path, row.line(), language.name()));
        }
        return Optional.of(
            new TsvFile(
                path,
                separator,
                quoted,
                row.line(),
                header.spanish().get(0),
                header.english().get(0),
                row.cells().size()));
      }
    }
    return Optional.empty();
  }

  TsvRows open() {
    return new TsvRows(path, separator, quoted);
  }

  /** Whether a row has no text beyond the last column. */
  boolean fits(Row row) {
    return row.cells().stream().skip(width).allMatch(ParallelCorpus.SPACE::matchesAllOf);
  }
}
