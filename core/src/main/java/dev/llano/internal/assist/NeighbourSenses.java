package dev.llano.internal.assist;

import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.Collocations;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.SpanishWords;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Favours the senses of a word that English puts next to the senses of its neighbours. One pays the
 * rent, and does not fertilize the income.
 */
record NeighbourSenses(Lexicon lexicon, Withheld withheld) {

  /** How far apart two Spanish words may stand. */
  private static final int REACH = 3;

  /** Two words meet by chance once, if the product of their counts is this. */
  private static final double CHANCE = 3e6;

  private static final double PRIOR = 1.5;
  private static final double MOST_LIFT = 8;
  private static final double LEAST_SENSE = 0.02;

  /** Returns each word's translations, with their total probability unchanged. */
  List<Map<String, Double>> weigh(List<String> words, List<Map<String, Double>> english) {
    int[] content =
        IntStream.range(0, words.size())
            .filter(i -> !SpanishWords.GRAMMAR.contains(words.get(i)))
            .toArray();
    List<Map<String, Double>> weighed = new ArrayList<>(english);
    for (int c = 0; c < content.length; c++) {
      int at = content[c];
      Map<String, Double> senses = new LinkedHashMap<>(english.get(at));
      double before = Translations.total(senses);
      if (c > 0 && at - content[c - 1] <= REACH) {
        Map<String, Double> left = english.get(content[c - 1]);
        senses.replaceAll((sense, p) -> p < LEAST_SENSE ? p : p * lift(sense, left));
      }
      if (c + 1 < content.length && content[c + 1] - at <= REACH) {
        Map<String, Double> right = english.get(content[c + 1]);
        senses.replaceAll((sense, p) -> p < LEAST_SENSE ? p : p * lift(sense, right));
      }
      double after = Translations.total(senses);
      senses.replaceAll((sense, p) -> p * before / after);
      weighed.set(at, senses);
    }
    return weighed;
  }

  /** How much likelier a sense is beside a neighbour than anywhere; never below 1. */
  private double lift(String sense, Map<String, Double> neighbour) {
    double lift = 1;
    if (EnglishWords.GRAMMAR.contains(sense)) {
      return lift;
    }
    for (Map.Entry<String, Double> other : neighbour.entrySet()) {
      String word = other.getKey();
      if (other.getValue() >= LEAST_SENSE && !EnglishWords.GRAMMAR.contains(word)) {
        double met = together(sense, word) + together(word, sense);
        met = withheld.english().contains(word) ? withheld.linked(sense, met) : met;
        double expected =
            (double) lexicon.englishCount(sense) * lexicon.englishCount(word) / CHANCE;
        double ratio = Math.min(MOST_LIFT, (met + PRIOR) / (expected + PRIOR));
        lift += other.getValue() * Math.max(0, ratio - 1);
      }
    }
    return lift;
  }

  private static int together(String first, String second) {
    Collocations pairs = Collocations.shipped();
    return pairs.count(first, second, false) + pairs.count(first, second, true);
  }
}
