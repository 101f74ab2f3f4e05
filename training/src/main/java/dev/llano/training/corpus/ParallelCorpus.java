package dev.llano.training.corpus;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import dev.llano.LlanoException;
import dev.llano.internal.io.ColumnOrder;
import dev.llano.internal.io.SeparatedText.Row;
import dev.llano.io.LineReader;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Sentence pairs in a TSV file or in two aligned files, plain or gzip, streamed in constant memory.
 *
 * <p>Only LF or CRLF ends a line. Text comes back in NFC, trimmed, with each run of white space or
 * control characters as one space. Quotation marks are text, unless they are a spreadsheet's
 * quoting. A TSV file may have a header row that names its Spanish and English columns, and then
 * commas or semicolons may stand for its tabs.
 */
public final class ParallelCorpus {
  static final CharMatcher SPACE =
      CharMatcher.whitespace()
          .or(CharMatcher.javaIsoControl())
          .or(CharMatcher.is('\uFEFF'))
          .precomputed();

  /** A terminal's colour code, of which more than the control character must go. */
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*+m");

  private final Path first;
  private final @Nullable Path second;
  private final @Nullable TsvFile table;
  private final SourceLanguage language;

  /** Why a row gave no pair. */
  public enum Drop {
    /** Neither side has text. */
    BLANK_ROW,
    /** Only one side has text. */
    EMPTY_SIDE,
    /** A TSV row has more columns than two, or than the header, so its sides are in doubt. */
    EXTRA_COLUMNS,
    /** The header of a TSV file, or a title above it. */
    HEADER
  }

  /** How many pairs were read, and how many rows were dropped for each reason that occurred. */
  public record Tally(long pairs, Map<Drop, Long> dropped) {}

  private ParallelCorpus(
      Path first, @Nullable Path second, @Nullable TsvFile table, SourceLanguage language) {
    this.first = first;
    this.second = second;
    this.table = table;
    this.language = language;
  }

  /**
   * Returns the corpus whose rows are {@code Spanish TAB English}, or as its header says.
   *
   * @throws LlanoException if the file cannot be read, or has English where the Spanish belongs
   */
  public static ParallelCorpus tsv(Path file) {
    return tsv(file, SourceLanguage.SPANISH);
  }

  /** As {@link #tsv(Path)}, for a source in any language. */
  public static ParallelCorpus tsv(Path file, Locale sourceLanguage) {
    SourceLanguage language = new SourceLanguage(sourceLanguage);
    return new ParallelCorpus(file, null, TsvFile.of(file, language), language);
  }

  /**
   * Returns the corpus in two files that match line for line.
   *
   * @throws LlanoException if they are swapped, or differ in length by more than blank last lines
   */
  public static ParallelCorpus aligned(Path source, Path target) {
    return aligned(source, target, SourceLanguage.SPANISH);
  }

  /** As {@link #aligned(Path, Path)}, for a source in any language. */
  public static ParallelCorpus aligned(Path source, Path target, Locale sourceLanguage) {
    SourceLanguage language = new SourceLanguage(sourceLanguage);
    Length sources = length(source);
    Length targets = length(target);
    if (sources.toLastText() > targets.lines() || targets.toLastText() > sources.lines()) {
      throw new LlanoException(
          "The sides of the corpus differ in length: %s has %s lines and %s has %s"
              .formatted(source, sources.lines(), target, targets.lines()));
    }
    refuseSwapped(source, target, language);
    return new ParallelCorpus(source, target, null, language);
  }

  private static void refuseSwapped(Path source, Path target, SourceLanguage language) {
    ColumnOrder order = new ColumnOrder(language.name());
    try (LineReader sources = CorpusFiles.open(source);
        LineReader targets = CorpusFiles.open(target)) {
      while (!order.isSettled()) {
        String spanish = sources.readLine();
        String english = targets.readLine();
        if (spanish == null || english == null) {
          break;
        }
        order.add(sources.lineNumber(), spanish, english);
      }
    }
    Optional<String> swapped = order.swapped();
    if (swapped.isPresent()) {
      throw new LlanoException(
          "%s and %s, %s. Swap the two files".formatted(source, target, swapped.get()));
    }
  }

  private record Length(long lines, long toLastText) {}

  private static Length length(Path file) {
    try (LineReader reader = CorpusFiles.open(file)) {
      long lastText = 0;
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        lastText = SPACE.matchesAllOf(line) ? lastText : reader.lineNumber();
      }
      return new Length(reader.lineNumber(), lastText);
    }
  }

  /** Returns the one or two files of this corpus. */
  public List<Path> files() {
    return second == null ? List.of(first) : List.of(first, second);
  }

  /**
   * Passes each pair to an action, in order. May be called again.
   *
   * @throws LlanoException if a file is damaged or no row is a pair
   */
  public Tally forEach(Consumer<SentencePair> action) {
    Pass pass = new Pass(action);
    if (table != null) {
      readRows(table, pass);
    } else if (second != null) {
      readSides(second, pass);
    }
    if (pass.pairs == 0) {
      String expected =
          second == null
              ? "each row must be a sentence, one tab and its translation."
                  + " Commas or semicolons need a header row that names %s and English"
                      .formatted(language.name())
              : "no line has text both there and in " + second;
      String remedy =
          pass.dropped.containsKey(Drop.EXTRA_COLUMNS)
              ? ". Its rows have more columns: name %s and English in a header row."
                      .formatted(language.name())
                  + " If its lines end in CR alone, save it with LF"
              : "";
      throw new LlanoException(first + " holds no sentence pairs: " + expected + remedy);
    }
    return new Tally(pass.pairs, Maps.immutableEnumMap(pass.dropped));
  }

  private static void readRows(TsvFile table, Pass pass) {
    try (TsvRows rows = table.open()) {
      for (Row row = rows.next(); row != null; row = rows.next()) {
        if (row.line() <= table.headerLine() && row.filled() > 0) {
          pass.drop(Drop.HEADER);
        } else if (table.fits(row)) {
          pass.offer(row.cell(table.source()), row.cell(table.english()));
        } else {
          pass.drop(Drop.EXTRA_COLUMNS);
        }
      }
    }
  }

  private void readSides(Path targetFile, Pass pass) {
    try (LineReader sources = CorpusFiles.open(first);
        LineReader targets = CorpusFiles.open(targetFile)) {
      String source = sources.readLine();
      String target = targets.readLine();
      while (source != null && target != null) {
        pass.offer(source, target);
        source = sources.readLine();
        target = targets.readLine();
      }
    }
  }

  private static final class Pass {
    final Consumer<SentencePair> action;
    final Map<Drop, Long> dropped = new EnumMap<>(Drop.class);
    long pairs;

    Pass(Consumer<SentencePair> action) {
      this.action = action;
    }

    void offer(String rawSource, String rawTarget) {
      String source = clean(rawSource);
      String target = clean(rawTarget);
      if (source.isEmpty() || target.isEmpty()) {
        drop(source.equals(target) ? Drop.BLANK_ROW : Drop.EMPTY_SIDE);
      } else {
        pairs++;
        action.accept(new SentencePair(source, target));
      }
    }

    void drop(Drop reason) {
      dropped.merge(reason, 1L, Long::sum);
    }

    private static String clean(String text) {
      String plain = text.indexOf('\033') < 0 ? text : COLOUR.matcher(text).replaceAll("");
      return Normalizer.normalize(SPACE.trimAndCollapseFrom(plain, ' '), Normalizer.Form.NFC);
    }
  }
}
