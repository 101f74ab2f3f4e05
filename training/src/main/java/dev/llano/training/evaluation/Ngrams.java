package dev.llano.training.evaluation;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.List;

/** Counts, over a corpus, the n-grams of each order that translations share with references. */
final class Ngrams {
  /** Python's white space, which takes in the four information separators. */
  static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.inRange('\u001c', '\u001f'));

  private Ngrams() {}

  static <T> int count(List<T> items, int order) {
    return Math.max(0, items.size() - order + 1);
  }

  /** Each n-gram matches at most as often as the reference has it. */
  static <T> int matches(List<T> translation, List<T> reference, int order) {
    return Multisets.intersection(of(translation, order), of(reference, order)).size();
  }

  static <T> Multiset<List<T>> of(List<T> items, int order) {
    Multiset<List<T>> ngrams = HashMultiset.create();
    for (int start = 0; start < count(items, order); start++) {
      ngrams.add(items.subList(start, start + order));
    }
    return ngrams;
  }
}
