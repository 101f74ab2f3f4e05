package dev.llano.internal.level;

import com.google.common.base.CharMatcher;
import dev.llano.internal.level.Draft.Edit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A candidate with the model's opinion of it. The weights were tuned on newstest2012.
 *
 * @param doubt how unlikely the new words and the next few are, in nats. It tells edits that break
 *     the meaning or the grammar from those that do not
 * @param cost what the translation is expected to lose: most where the model was sure of its words
 */
record Offer(Candidate candidate, double doubt, double cost) {
  /** The model reads this many tokens past an edit, which is where bad grammar shows. */
  private static final int TOKENS_AFTER = 2;

  /** A word is in phrases with this many tokens on each side. */
  private static final int NEIGHBOURS = 3;

  private static final int MOST_AT_ONE_PLACE = 2;
  private static final int FEWEST_CANDIDATES = 4;
  private static final int WORDS_FOR_EACH_CANDIDATE = 4;

  private static final double FOLLOWING_WEIGHT = 2;
  private static final double ODDNESS_WEIGHT = 1;
  private static final double SUPPORT_WEIGHT = 0.5;
  private static final double LEARNT_DOUBT = 6;
  private static final double MOST_ODDNESS = 3.5;
  private static final double DOUBT_WEIGHT = 0.02;
  private static final double LEAST_COST = 0.05;

  /** Asks the model, in one call, about the most promising candidates. */
  static List<Offer> of(Draft draft, List<Candidate> candidates, PrefixScorer scorer) {
    List<Candidate> shortlist = shortlist(draft, candidates);
    List<Prefixes> texts = shortlist.stream().map(it -> Prefixes.of(draft, it.edit())).toList();
    List<String> asked =
        texts.stream()
            .flatMap(it -> it.all().stream())
            .filter(text -> !text.isEmpty())
            .distinct()
            .toList();
    double[] scores = asked.isEmpty() ? new double[0] : scorer.logProbabilities(asked);
    List<Offer> offers = new ArrayList<>();
    for (int i = 0; i < shortlist.size(); i++) {
      offers.add(
          judge(
              draft,
              shortlist.get(i),
              texts.get(i),
              text -> text.isEmpty() ? 0 : scores[asked.indexOf(text)]));
    }
    return offers;
  }

  Edit edit() {
    return candidate.edit();
  }

  /** A draft cut before an edit, and then, without and with it, after it and a little further. */
  private record Prefixes(
      String before, String old, String fresh, String oldAndNext, String freshAndNext) {
    static Prefixes of(Draft draft, Edit edit) {
      // An edit may turn "a" into "an".
      int untouched = edit.start() - (draft.isArticle(edit.start() - 1) ? 2 : 1);
      int last = edit.end() - 1;
      return new Prefixes(
          untouched < 0 ? "" : draft.prefix(List.of(), untouched),
          draft.prefix(List.of(), last),
          draft.prefix(List.of(edit), last),
          draft.prefix(List.of(), last + TOKENS_AFTER),
          draft.prefix(List.of(edit), last + TOKENS_AFTER));
    }

    List<String> all() {
      return List.of(before, old, fresh, oldAndNext, freshAndNext);
    }
  }

  private static Offer judge(
      Draft draft, Candidate candidate, Prefixes text, ToDoubleFunction<String> model) {
    double old = model.applyAsDouble(text.old) - model.applyAsDouble(text.before);
    double fresh = model.applyAsDouble(text.fresh) - model.applyAsDouble(text.before);
    double afterOld = model.applyAsDouble(text.oldAndNext) - model.applyAsDouble(text.old);
    double afterFresh = model.applyAsDouble(text.freshAndNext) - model.applyAsDouble(text.fresh);
    double doubt = knownDoubt(candidate) - fresh + FOLLOWING_WEIGHT * (afterOld - afterFresh);
    double loss = (Math.exp(old) - Math.exp(fresh)) * (1 + Math.exp(afterOld)) / 2;
    double cost = reach(draft, candidate.edit()) * (loss + DOUBT_WEIGHT * doubt);
    return new Offer(candidate, doubt, Math.max(LEAST_COST, cost));
  }

  /** Returns how much of a sentence an edit disturbs: 1 for one word in its middle. */
  private static double reach(Draft draft, Edit edit) {
    int neighbours =
        Math.min(edit.start(), NEIGHBOURS) + Math.min(draft.size() - edit.end(), NEIGHBOURS);
    int words = CharMatcher.is(' ').countIn(edit.words()) + 1;
    return (words + neighbours / 2.0) / (1 + NEIGHBOURS);
  }

  /** The part of a candidate's doubt that is known before the model is asked. */
  private static double knownDoubt(Candidate candidate) {
    return ODDNESS_WEIGHT * candidate.oddness()
        + (candidate.rule().fit() == Rule.Fit.LEARNT ? LEARNT_DOUBT : 0);
  }

  private static List<Candidate> shortlist(Draft draft, List<Candidate> candidates) {
    int[] atPlace = new int[draft.size()];
    int most = FEWEST_CANDIDATES + draft.wordCount() / WORDS_FOR_EACH_CANDIDATE;
    List<Candidate> ranked = new ArrayList<>(candidates);
    ranked.sort(Comparator.comparingDouble(Offer::expectedPrice));
    List<Candidate> shortlist = new ArrayList<>();
    for (Candidate candidate : ranked) {
      if (shortlist.size() < most
          && candidate.oddness() < MOST_ODDNESS
          && atPlace[candidate.edit().start()]++ < MOST_AT_ONE_PLACE) {
        shortlist.add(candidate);
      }
    }
    return shortlist;
  }

  private static double expectedPrice(Candidate candidate) {
    double unsupported = -SUPPORT_WEIGHT * Math.log(candidate.support() + 0.02);
    return (3 + knownDoubt(candidate) + unsupported) / candidate.gain();
  }
}
