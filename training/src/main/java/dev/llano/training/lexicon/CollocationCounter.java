package dev.llano.training.lexicon;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.Collocations;
import dev.llano.internal.text.Word;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Counts the pairs of English words that {@link Collocations} reads. */
final class CollocationCounter {
  private static final int FEWEST_SIDE_BY_SIDE = 2;
  private static final int FEWEST_ACROSS_A_GAP = 4;
  private static final Splitter CLAUSES =
      Splitter.on(CharMatcher.anyOf(".,;:!?()[]–—").precomputed());

  private final NumberedText text = new NumberedText();

  void add(String sentence) {
    for (String clause : CLAUSES.split(sentence)) {
      text.add(Word.forms(clause));
    }
  }

  Map<String, String> rows() {
    LinkRow[] sideBySide = new LinkRow[text.vocabularySize()];
    LinkRow[] acrossAGap = new LinkRow[text.vocabularySize()];
    Arrays.setAll(sideBySide, id -> new LinkRow());
    Arrays.setAll(acrossAGap, id -> new LinkRow());
    for (int[] clause : text.sentences()) {
      int lastContent = -1;
      for (int i = 0; i < clause.length; i++) {
        if (i > 0) {
          sideBySide[clause[i - 1]].add(clause[i], 1);
        }
        if (!Collocations.isFunctionWord(text.word(clause[i]))) {
          int gap = i - lastContent - 1;
          if (lastContent >= 0 && gap >= 1 && gap <= Collocations.WIDEST_GAP) {
            acrossAGap[clause[lastContent]].add(clause[i], 1);
          }
          lastContent = i;
        }
      }
    }
    Map<String, String> rows = new HashMap<>();
    collect(sideBySide, false, FEWEST_SIDE_BY_SIDE, rows);
    collect(acrossAGap, true, FEWEST_ACROSS_A_GAP, rows);
    return rows;
  }

  private static boolean isTelling(String word) {
    return Word.isAlphabetic(word) && !EnglishWords.GRAMMAR.contains(word);
  }

  private void collect(LinkRow[] counts, boolean gap, int fewest, Map<String, String> rows) {
    for (int id = 0; id < counts.length; id++) {
      String first = text.word(id);
      counts[id].forEach(
          (other, count) -> {
            String second = text.word(other);
            if (count >= fewest && isTelling(first) && isTelling(second)) {
              rows.put(Collocations.key(first, second, gap), Integer.toString((int) count));
            }
          });
    }
  }
}
