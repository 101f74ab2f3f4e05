package dev.llano.internal.level;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.english.Lemmas;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The wordings that may stand for others, in one direction. Thread-safe. */
final class Replacements {
  private static final Splitter COLUMNS = Splitter.on('\t');
  private static final Splitter COMMAS = Splitter.on(',').trimResults();
  private static final Splitter FIRST_WORD =
      Splitter.on(CharMatcher.anyOf("^ \t-")).omitEmptyStrings();
  private static final CharMatcher BRACKETS = CharMatcher.anyOf("()");

  /** In the place of replacements: no shorter row applies inside this wording. */
  private static final String STAYS = "=";

  /** Before a wording: it must open the draft. */
  private static final String OPENING = "^ ";

  /** After a wording: a number must follow it. */
  private static final String BEFORE_NUMBER = " #";

  private static final Pattern NUMBER = Pattern.compile("\\d+|" + EnglishWords.SEVERAL);

  /** The rows, by their first word. Most are never needed, so they are parsed when they are. */
  private final ImmutableListMultimap<String, String> rows;

  private final Map<String, List<Row>> parsed = new ConcurrentHashMap<>();
  private final Lemmas lemmas;

  /**
   * A replacement that one place in a draft allows.
   *
   * @param start the index of the first token that it replaces
   * @param inflected those of {@code from} that the list has in another form
   * @param urged false for a replacement in brackets, which is there only to allow a split
   */
  record Swap(
      int start,
      List<Token> from,
      List<Token> inflected,
      String wording,
      List<Token> to,
      boolean urged) {
    int end() {
      return start + from.size();
    }

    /**
     * A phrase settles the sense of the words in it that it replaces: "because" in "because of".
     */
    private boolean overrules(Swap inner) {
      return from.size() > inner.from.size()
          && start <= inner.start
          && inner.end() <= end()
          && !inner.from.stream().allMatch(word -> word.isAmong(to));
    }
  }

  private record Row(List<Token> from, boolean opening, boolean beforeNumber, String replacements) {
    boolean fits(List<Token> draft, int start) {
      int end = start + from.size();
      return end <= draft.size()
          && IntStream.range(start, end).allMatch(i -> draft.get(i).isFormOf(from.get(i - start)))
          && (!opening || draft.subList(0, start).stream().allMatch(it -> it.plain().equals("\"")))
          && (!beforeNumber
              || (end < draft.size() && NUMBER.matcher(draft.get(end).plain()).matches()));
    }
  }

  /** Reads rows of {@code wording TAB replacement, replacement}. */
  Replacements(List<String> lines, Lemmas lemmas) {
    this.rows =
        Multimaps.index(
            lines.stream().filter(line -> !line.isEmpty() && !line.startsWith("#")).iterator(),
            line -> FIRST_WORD.split(line).iterator().next());
    this.lemmas = lemmas;
  }

  /** Returns every replacement that a draft's words allow, in the draft's order. */
  List<Swap> in(List<Token> draft) {
    List<Swap> swaps = new ArrayList<>();
    BitSet staying = new BitSet();
    for (int start = 0; start < draft.size(); start++) {
      for (Row row : startingWith(draft.get(start))) {
        if (!row.fits(draft, start)) {
          continue;
        }
        if (row.replacements.equals(STAYS)) {
          staying.set(start, start + row.from.size());
        } else {
          swaps.addAll(swaps(row, draft, start));
        }
      }
    }
    swaps.removeIf(swap -> staying.nextClearBit(swap.start) >= swap.end());
    return swaps.stream()
        .filter(swap -> swaps.stream().noneMatch(longer -> longer.overrules(swap)))
        .toList();
  }

  private List<Swap> swaps(Row row, List<Token> draft, int start) {
    List<Token> from = draft.subList(start, start + row.from.size());
    List<Token> inflected =
        IntStream.range(0, from.size())
            .filter(i -> !from.get(i).plain().equals(row.from.get(i).plain()))
            .mapToObj(from::get)
            .toList();
    List<Swap> swaps = new ArrayList<>();
    for (String listed : COMMAS.split(row.replacements)) {
      String to = BRACKETS.trimFrom(listed);
      swaps.add(new Swap(start, from, inflected, to, Token.in(to, lemmas), to.equals(listed)));
    }
    return swaps;
  }

  private List<Row> startingWith(Token token) {
    return Stream.of(token.plain(), token.lemma())
        .distinct()
        .filter(rows::containsKey)
        .flatMap(word -> parsed.computeIfAbsent(word, this::parse).stream())
        .toList();
  }

  private List<Row> parse(String word) {
    return rows.get(word).stream().map(this::row).toList();
  }

  private Row row(String line) {
    List<String> cells = COLUMNS.splitToList(line);
    checkArgument(cells.size() == 2, "not a wording and its replacements: %s", line);
    String wording = cells.get(0);
    return new Row(
        Token.in(wording, lemmas),
        wording.startsWith(OPENING),
        wording.endsWith(BEFORE_NUMBER),
        cells.get(1));
  }
}
