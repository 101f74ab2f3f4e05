package dev.llano.training.corpus;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import dev.llano.LlanoException;
import dev.llano.internal.io.LineReader;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Sentence pairs in a TSV file or in two aligned files, plain or gzip, streamed in constant memory.
 *
 * <p>Only LF or CRLF ends a line. Text comes back in NFC, trimmed, with each run of white space or
 * control characters as one space. Quotation marks are text, never TSV quoting.
 */
public final class ParallelCorpus {
  private static final CharMatcher SPACE =
      CharMatcher.whitespace()
          .or(CharMatcher.javaIsoControl())
          .or(CharMatcher.is('\uFEFF'))
          .precomputed();

  private final Path first;
  private final @Nullable Path second;

  /** Why a row gave no pair. */
  public enum Drop {
    /** Neither side has text. */
    BLANK_ROW,
    /** Only one side has text. */
    EMPTY_SIDE,
    /** A TSV row has more than two columns, so its sides are in doubt. */
    EXTRA_COLUMNS
  }

  /** How many pairs were read, and how many rows were dropped for each reason that occurred. */
  public record Tally(long pairs, Map<Drop, Long> dropped) {}

  private ParallelCorpus(Path first, @Nullable Path second) {
    this.first = first;
    this.second = second;
  }

  /** Returns the corpus whose rows are {@code source TAB target}, if the file can be opened. */
  public static ParallelCorpus tsv(Path file) {
    CorpusFiles.open(file).close();
    return new ParallelCorpus(file, null);
  }

  /**
   * Returns the corpus in two files that match line for line.
   *
   * @throws LlanoException if they differ in length; blank lines at the end do not count
   */
  public static ParallelCorpus aligned(Path source, Path target) {
    Length sources = length(source);
    Length targets = length(target);
    if (sources.toLastText() > targets.lines() || targets.toLastText() > sources.lines()) {
      throw new LlanoException(
          "The sides of the corpus differ in length: %s has %s lines and %s has %s"
              .formatted(source, sources.lines(), target, targets.lines()));
    }
    return new ParallelCorpus(source, target);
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
    if (second == null) {
      readRows(pass);
    } else {
      readSides(second, pass);
    }
    if (pass.pairs == 0) {
      String expected =
          second == null
              ? "each row must be a sentence, one tab and its translation"
              : "no line has text both there and in " + second;
      throw new LlanoException(first + " holds no sentence pairs: " + expected);
    }
    return new Tally(pass.pairs, Maps.immutableEnumMap(pass.dropped));
  }

  private void readRows(Pass pass) {
    try (LineReader rows = CorpusFiles.open(first)) {
      for (String row = rows.readLine(); row != null; row = rows.readLine()) {
        row = SPACE.trimTrailingFrom(row);
        int tab = row.indexOf('\t');
        if (tab != row.lastIndexOf('\t')) {
          pass.drop(Drop.EXTRA_COLUMNS);
        } else {
          pass.offer(row.substring(0, Math.max(tab, 0)), row.substring(tab + 1));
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
      return Normalizer.normalize(SPACE.trimAndCollapseFrom(text, ' '), Normalizer.Form.NFC);
    }
  }
}
