package dev.llano.training.lexicon;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One side of a corpus, with each word replaced by a number. */
final class NumberedText {
  private final Map<String, Integer> ids = new HashMap<>();
  private final List<String> words = new ArrayList<>();
  private final Multiset<String> counts = HashMultiset.create();
  private final List<int[]> sentences = new ArrayList<>();

  void add(List<String> sentence) {
    counts.addAll(sentence);
    sentences.add(sentence.stream().mapToInt(this::idOf).toArray());
  }

  private int idOf(String word) {
    return ids.computeIfAbsent(
        word,
        unseen -> {
          words.add(unseen);
          return words.size() - 1;
        });
  }

  List<int[]> sentences() {
    return sentences;
  }

  int vocabularySize() {
    return words.size();
  }

  String word(int id) {
    return words.get(id);
  }

  int count(String word) {
    return counts.count(word);
  }
}
