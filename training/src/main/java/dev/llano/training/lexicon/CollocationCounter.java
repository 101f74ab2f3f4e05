package dev.llano.training.lexicon;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.llano.internal.lexicon.Collocations;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts the pairs of English words that {@link Collocations} reads. */
final class CollocationCounter {
  private static final int FEWEST_SIDE_BY_SIDE = 2;
  private static final int FEWEST_ACROSS_A_GAP = 4;
  private static final Splitter CLAUSES =
      Splitter.on(CharMatcher.anyOf(".,;:!?()[]–—").precomputed());

  private final NumberedText text = new NumberedText();

  void add(String sentence) {
    List<String> words = new ArrayList<>(List.of(Collocations.PAUSE));
    for (String clause : CLAUSES.split(sentence)) {
      if (words.addAll(Word.forms(clause))) {
        words.add(Collocations.PAUSE);
      }
    }
    text.add(words);
  }

  Map<String, String> rows() {
    LinkRow[] sideBySide = new LinkRow[text.vocabularySize()];
    LinkRow[] acrossAGap = new LinkRow[text.vocabularySize()];
    Arrays.setAll(sideBySide, id -> new LinkRow());
    Arrays.setAll(acrossAGap, id -> new LinkRow());
    for (int[] sentence : text.sentences()) {
      int lastContent = -1;
      for (int i = 1; i < sentence.length; i++) {
        sideBySide[sentence[i - 1]].add(sentence[i], 1);
        String word = text.word(sentence[i]);
        if (word.equals(Collocations.PAUSE)) {
          lastContent = -1;
        } else if (!Collocations.isFunctionWord(word)) {
          int gap = i - lastContent - 1;
          if (lastContent >= 0 && gap >= 1 && gap <= Collocations.WIDEST_GAP) {
            acrossAGap[sentence[lastContent]].add(sentence[i], 1);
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

  private void collect(LinkRow[] counts, boolean gap, int fewest, Map<String, String> rows) {
    for (int id = 0; id < counts.length; id++) {
      String first = text.word(id);
      counts[id].forEach(
          (other, count) -> {
            String second = text.word(other);
            if (count >= fewest && Word.isAlphabetic(first + second)) {
              rows.put(Collocations.key(first, second, gap), Integer.toString((int) count));
            }
          });
    }
  }
}
