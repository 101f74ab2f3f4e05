package dev.llano.internal.level;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableListMultimap;
import dev.llano.internal.english.Lemmas;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The wordings that may stand for others, in one direction. Thread-safe. */
final class Replacements {
  private static final Splitter COLUMNS = Splitter.on('\t');
  private static final Splitter COMMAS = Splitter.on(',').trimResults();

  /** In the place of replacements: no shorter row applies inside this wording. */
  private static final String STAYS = "=";

  /** The rows, by their first word. Most are never needed, so they are parsed when they are. */
  private final ImmutableListMultimap<String, List<String>> rows;

  private final Lemmas lemmas;

  /**
   * A replacement that one place in a draft allows.
   *
   * @param start the index of the first token that it replaces
   * @param inflected those of {@code from} that the list has in another form
   */
  record Swap(int start, List<Token> from, List<Token> inflected, String wording, List<Token> to) {}

  /** Reads rows of {@code wording TAB replacement, replacement}. */
  Replacements(List<String> lines, Lemmas lemmas) {
    ImmutableListMultimap.Builder<String, List<String>> index = ImmutableListMultimap.builder();
    for (String line : lines) {
      if (!line.isEmpty() && !line.startsWith("#")) {
        List<String> row = COLUMNS.splitToList(line);
        checkArgument(row.size() == 2, "not a wording and its replacements: %s", line);
        index.put(line.split("[ \t-]", 2)[0], row);
      }
    }
    this.rows = index.build();
    this.lemmas = lemmas;
  }

  /** Returns every replacement that a draft's words allow, in the draft's order. */
  List<Swap> in(List<Token> draft) {
    List<Swap> swaps = new ArrayList<>();
    BitSet staying = new BitSet();
    for (int start = 0; start < draft.size(); start++) {
      List<Token> rest = draft.subList(start, draft.size());
      for (List<String> row : startingWith(rest.get(0))) {
        List<Token> from = Token.in(row.get(0), lemmas);
        if (from.size() <= rest.size()
            && IntStream.range(0, from.size()).allMatch(i -> rest.get(i).isFormOf(from.get(i)))) {
          if (row.get(1).equals(STAYS)) {
            staying.set(start, start + from.size());
            continue;
          }
          List<Token> inflected =
              IntStream.range(0, from.size())
                  .filter(i -> !rest.get(i).plain().equals(from.get(i).plain()))
                  .mapToObj(rest::get)
                  .toList();
          for (String to : COMMAS.split(row.get(1))) {
            swaps.add(
                new Swap(start, rest.subList(0, from.size()), inflected, to, Token.in(to, lemmas)));
          }
        }
      }
    }
    swaps.removeIf(swap -> staying.nextClearBit(swap.start) >= swap.start + swap.from.size());
    return swaps;
  }

  private List<List<String>> startingWith(Token token) {
    return Stream.of(token.plain(), token.lemma())
        .distinct()
        .flatMap(word -> rows.get(word).stream())
        .toList();
  }
}
