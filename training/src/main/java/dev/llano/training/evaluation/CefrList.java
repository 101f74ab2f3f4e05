package dev.llano.training.evaluation;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.llano.LlanoException;
import dev.llano.io.TextFiles;
import dev.llano.training.evaluation.Tokens.Token;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The words that a vocabulary list puts at CEFR level A1 or A2. */
final class CefrList {
  private static final Splitter CELLS =
      Splitter.on(CharMatcher.anyOf(",;\t|"))
          .trimResults(CharMatcher.whitespace().or(CharMatcher.is('"')));
  private static final Pattern LEVEL = Pattern.compile("[abc][12]");
  private static final Set<String> WORD_HEADINGS = Set.of("headword", "word", "lemma");

  private final Set<String> basic;

  private CefrList(Set<String> basic) {
    this.basic = basic;
  }

  /** Reads rows that hold a word, first or under a heading, and a level in any other cell. */
  static CefrList read(Path file) {
    Set<String> basic = new HashSet<>();
    int wordColumn = -1;
    for (String row : TextFiles.readLines(file)) {
      List<String> cells = CELLS.splitToList(row.toLowerCase(Locale.ROOT).replace('’', '\''));
      String level = cells.stream().filter(LEVEL.asMatchPredicate()).findFirst().orElse("");
      if (level.isEmpty() && basic.isEmpty()) {
        for (String heading : WORD_HEADINGS) {
          wordColumn = cells.contains(heading) ? cells.indexOf(heading) : wordColumn;
        }
      } else if (level.startsWith("a") && wordColumn < cells.size()) {
        String spellings =
            cells.get(
                wordColumn >= 0 ? wordColumn : cells.indexOf(level) == 0 ? cells.size() - 1 : 0);
        Splitter.on('/').trimResults().split(spellings).forEach(basic::add);
      }
    }
    if (basic.isEmpty()) {
      throw new LlanoException(
          file + " has no word at level A1 or A2. Its rows should look like: ability,noun,A2");
    }
    return new CefrList(basic);
  }

  /** The share of words that are in no form on the list at A1 or A2, names and numbers aside. */
  double shareAboveA2(List<String> lines) {
    List<Token> words =
        lines.stream()
            .flatMap(line -> Tokens.of(line).stream())
            .filter(token -> token.isWord() && (token.opensSentence() || !token.isCapitalised()))
            .toList();
    long above =
        words.stream()
            .filter(word -> Headwords.of(word.lower()).stream().noneMatch(basic::contains))
            .count();
    return (double) above / Math.max(1, words.size());
  }
}
