package dev.llano.bpe;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An ordered list of byte-pair merges (Sennrich, Haddow and Birch 2016). Immutable.
 *
 * <p>The text form is subword-nmt's: a line {@code #version: 0.2}, then one merge a line, two
 * symbols with a space between them. {@code </w>} ends the last symbol of a word. Without the first
 * line the version is 0.1, in which {@code </w>} begins as a symbol of its own.
 */
public final class BpeCodes {
  /** Ends every piece but the last of a word. */
  static final String JOINER = "@@";

  static final String WORD_END = "</w>";
  private static final String HEADER = "#version:";

  record Merge(String left, String right) {}

  /** A symbol, with the two that it was made from. */
  private record Symbol(String text, @Nullable Symbol left, @Nullable Symbol right) {}

  private final List<Merge> merges;
  private final Map<Merge, Integer> ranks = new HashMap<>();
  private final boolean separateEnd;

  private BpeCodes(List<Merge> merges, boolean separateEnd) {
    this.merges = merges;
    this.separateEnd = separateEnd;
    for (int rank = 0; rank < merges.size(); rank++) {
      ranks.putIfAbsent(merges.get(rank), rank);
    }
  }

  /** Learns up to {@code merges} merges, stopping early once no pair of symbols occurs twice. */
  public static BpeCodes learn(Map<String, Long> wordCounts, int merges) {
    return new BpeCodes(new MergeLearner(wordCounts).learn(merges), false);
  }

  /** Reads a codes file in UTF-8. */
  public static BpeCodes read(Path file) throws IOException {
    String text;
    try {
      text = Files.readString(file);
    } catch (CharacterCodingException e) {
      throw new IOException(file + " is not UTF-8, as a BPE codes file must be", e);
    }
    String withoutMark = CharMatcher.is('\ufeff').trimLeadingFrom(text);
    return parse(Splitter.on('\n').splitToList(withoutMark), file.toString());
  }

  static BpeCodes parse(List<String> lines, String origin) throws IOException {
    List<Merge> merges = new ArrayList<>();
    String version = "0.1";
    for (int i = 0; i < lines.size(); i++) {
      String line = CharMatcher.anyOf(" \t\r").trimFrom(lines.get(i));
      List<String> symbols = Splitter.on(' ').splitToList(line);
      if (merges.isEmpty() && line.startsWith(HEADER)) {
        version = line.substring(HEADER.length()).strip();
      } else if (symbols.size() == 2) {
        merges.add(new Merge(symbols.get(0), symbols.get(1)));
      } else if (!line.isEmpty()) {
        throw new IOException(
            "%s, line %d: expected two symbols with a space between them, found \"%s\""
                .formatted(origin, i + 1, line));
      }
    }
    if (!version.equals("0.1") && !version.equals("0.2")) {
      throw new IOException(origin + ": expected BPE codes version 0.1 or 0.2, found " + version);
    }
    return new BpeCodes(merges, version.equals("0.1"));
  }

  /** Returns the lines of the text form. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add(HEADER + (separateEnd ? " 0.1" : " 0.2"));
    merges.forEach(merge -> lines.add(merge.left() + " " + merge.right()));
    return lines;
  }

  /** Splits a word into pieces; each but the last ends in {@code @@}. */
  public List<String> segment(String word) {
    return segment(word, piece -> true);
  }

  /** Splits a word, undoing merges until each piece is allowed or is a single character. */
  List<String> segment(String word, Predicate<String> allowed) {
    List<Symbol> symbols = new ArrayList<>();
    for (String letter : letters(word, separateEnd)) {
      symbols.add(new Symbol(letter, null, null));
    }
    for (Merge merge = firstMerge(symbols); merge != null; merge = firstMerge(symbols)) {
      symbols = apply(merge, symbols);
    }
    if (!symbols.isEmpty() && symbols.get(symbols.size() - 1).text().equals(WORD_END)) {
      symbols.remove(symbols.size() - 1);
    }
    List<String> pieces = new ArrayList<>(symbols.size());
    for (int i = 0; i < symbols.size(); i++) {
      emit(symbols.get(i), i == symbols.size() - 1, allowed, pieces);
    }
    return pieces;
  }

  static List<String> letters(String word, boolean separateEnd) {
    List<String> letters = new ArrayList<>(word.length() + 1);
    for (int at = 0; at < word.length(); ) {
      int end = word.offsetByCodePoints(at, 1);
      String letter = word.substring(at, end);
      letters.add(end == word.length() && !separateEnd ? letter + WORD_END : letter);
      at = end;
    }
    if (separateEnd) {
      letters.add(WORD_END);
    }
    return letters;
  }

  private @Nullable Merge firstMerge(List<Symbol> symbols) {
    int best = merges.size();
    for (int i = 1; i < symbols.size(); i++) {
      Integer rank = ranks.get(new Merge(symbols.get(i - 1).text(), symbols.get(i).text()));
      if (rank != null && rank < best) {
        best = rank;
      }
    }
    return best == merges.size() ? null : merges.get(best);
  }

  private static List<Symbol> apply(Merge merge, List<Symbol> symbols) {
    List<Symbol> merged = new ArrayList<>(symbols.size());
    for (int i = 0; i < symbols.size(); i++) {
      Symbol symbol = symbols.get(i);
      if (i + 1 < symbols.size()
          && symbol.text().equals(merge.left())
          && symbols.get(i + 1).text().equals(merge.right())) {
        symbol = new Symbol(merge.left() + merge.right(), symbol, symbols.get(++i));
      }
      merged.add(symbol);
    }
    return merged;
  }

  private static void emit(
      Symbol symbol, boolean last, Predicate<String> allowed, List<String> to) {
    String text = symbol.text();
    String piece = text + JOINER;
    if (last) {
      piece = text.endsWith(WORD_END) ? text.substring(0, text.length() - WORD_END.length()) : text;
    }
    if (symbol.left() == null || symbol.right() == null || allowed.test(piece)) {
      to.add(piece);
    } else if (symbol.right().text().equals(WORD_END)) {
      emit(symbol.left(), last, allowed, to);
    } else {
      emit(symbol.left(), false, allowed, to);
      emit(symbol.right(), last, allowed, to);
    }
  }
}
