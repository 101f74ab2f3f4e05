package dev.llano.internal.reword;

import static java.util.Objects.requireNonNull;

import dev.llano.Level;
import dev.llano.internal.reword.Draft.Edit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Asks the model about the candidates of one direction, once, and picks each level's edits.
 *
 * <p>An edit has a cost, in nats, and a gain in difficulty. A level takes the edits whose cost for
 * each unit of gain is under its price, cheapest first. Loose and learnt wordings are taken only
 * where no close one stands.
 */
final class Chooser {
  /** The model reads this many tokens past an edit, which is where bad grammar shows. */
  private static final int TOKENS_AFTER = 2;

  private static final int MOST_AT_ONE_PLACE = 2;
  private static final double WORDS_FOR_EACH_CANDIDATE = 4;
  private static final double USUAL_SENTENCE_WORDS = 20;

  // The weights and prices below were tuned on newstest2012.
  private static final double FOLLOWING_WEIGHT = 1.5;
  private static final double ODDNESS_WEIGHT = 2;
  private static final double SUPPORT_WEIGHT = 0.5;
  private static final double LEARNT_COST = 4;
  private static final double MOST_ODDNESS = 3;
  private static final double MOST_COST = 18;
  private static final double LENGTH_POWER = 0.8;
  private static final Map<Level, Double> PRICES =
      Map.of(
          Level.VERY_SIMPLE, 20.0, Level.SIMPLE, 9.5, Level.COMPLEX, 7.0, Level.VERY_COMPLEX, 20.0);

  private final List<Offer> offers = new ArrayList<>();

  private record Offer(Candidate candidate, double price) {
    boolean isLoose() {
      return candidate.rule().fit() != Rule.Fit.CLOSE;
    }
  }

  Chooser(Draft draft, List<Candidate> candidates, PrefixScorer scorer) {
    List<Candidate> shortlist = shortlist(draft, candidates);
    if (shortlist.isEmpty()) {
      return;
    }
    List<String> prefixes = new ArrayList<>();
    for (Candidate candidate : shortlist) {
      int last = candidate.edit().end() - 1;
      for (int cut : new int[] {last, last + TOKENS_AFTER}) {
        prefixes.add(draft.prefix(List.of(), cut));
        prefixes.add(draft.prefix(List.of(candidate.edit()), cut));
      }
    }
    List<String> distinct = prefixes.stream().distinct().toList();
    double[] scores = scorer.logProbabilities(distinct);
    double[] score = prefixes.stream().mapToDouble(it -> scores[distinct.indexOf(it)]).toArray();
    // One word counts for more in a short sentence, to the reader as to the formulas.
    double weight = Math.pow(USUAL_SENTENCE_WORDS / Math.max(6, draft.wordCount()), LENGTH_POWER);
    for (int i = 0; i < shortlist.size(); i++) {
      Candidate candidate = shortlist.get(i);
      double own = score[4 * i] - score[4 * i + 1];
      double following = score[4 * i + 2] - score[4 * i + 3] - own;
      double cost = own + FOLLOWING_WEIGHT * following + doubt(candidate);
      if (cost < MOST_COST) {
        offers.add(new Offer(candidate, cost / (weight * candidate.gain())));
      }
    }
    offers.sort(Comparator.comparing(Offer::isLoose).thenComparingDouble(Offer::price));
  }

  /** The part of a candidate's cost that is known before the model is asked. */
  private static double doubt(Candidate candidate) {
    return ODDNESS_WEIGHT * candidate.oddness()
        - SUPPORT_WEIGHT * Math.log(candidate.support() + 0.02)
        + (candidate.rule().fit() != Rule.Fit.LEARNT ? 0 : LEARNT_COST);
  }

  private static List<Candidate> shortlist(Draft draft, List<Candidate> candidates) {
    List<Candidate> shortlist = new ArrayList<>();
    int[] atPlace = new int[draft.size()];
    double most = 2 + draft.wordCount() / WORDS_FOR_EACH_CANDIDATE;
    List<Candidate> ranked = new ArrayList<>(candidates);
    ranked.sort(Comparator.comparingDouble(it -> (doubt(it) + 3) / it.gain()));
    for (Candidate candidate : ranked) {
      if (shortlist.size() < most
          && candidate.oddness() < MOST_ODDNESS
          && atPlace[candidate.edit().start()]++ < MOST_AT_ONE_PLACE) {
        shortlist.add(candidate);
      }
    }
    return shortlist;
  }

  private List<Offer> taken(Level level) {
    List<Offer> taken = new ArrayList<>();
    for (Offer offer : offers) {
      // A loose easier word says less, while a loose harder one is only stiffer.
      if (offer.price < requireNonNull(PRICES.get(level))
          && !(level == Level.SIMPLE && offer.isLoose())
          && taken.stream().noneMatch(other -> clash(other.candidate, offer.candidate))) {
        taken.add(offer);
      }
    }
    return taken;
  }

  List<Edit> edits(Level level) {
    return taken(level).stream().map(offer -> offer.candidate.edit()).toList();
  }

  /** Edits were scored alone, so they may not touch; nor may two words become one. */
  private static boolean clash(Candidate one, Candidate other) {
    return (one.edit().start() <= other.edit().end() && other.edit().start() <= one.edit().end())
        || (one.rule().to().equals(other.rule().to())
            && !one.rule().from().equals(other.rule().from()));
  }
}
