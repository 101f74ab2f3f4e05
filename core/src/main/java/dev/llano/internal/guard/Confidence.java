package dev.llano.internal.guard;

import com.google.common.primitives.Doubles;
import dev.llano.inference.internal.search.Hypothesis;

/**
 * The probability that a translation is right: a logistic model of what the search and the guard
 * know of it. {@code scripts/calibrate.py} fits the weights to the signs that are logged here.
 */
public final class Confidence {
  /** A translation that is less likely to be right than this needs review. */
  public static final double REVIEW_BELOW = 0.5;

  private static final System.Logger LOG = System.getLogger(Confidence.class.getName());
  private static final double BIAS = 2.5;
  private static final double[] WEIGHTS = {-0.25, -1, -0.2, -0.2, -0.01, -0.01, -0.01, -0.01};

  private Confidence() {}

  /** Returns the probability for a search's best output, whose text is given too. */
  public static double of(Hypothesis found, Evidence evidence, String translation) {
    Coverage coverage = Coverage.of(evidence, translation);
    double surprise = -found.logProbability();
    int tokens = found.ids().length() + 1;
    double doubt = 0, unmet = 0, odd = 0;
    double[] best = new double[evidence.expectations().size()];
    for (var w : dev.llano.internal.lexicon.Word.in(translation)) for (var m : evidence.matches(dev.llano.internal.lexicon.Word.plain(w.text()))) best[m.index()] = Math.max(best[m.index()], m.probability());
    for (int i = 0; i < best.length; i++) { var e = evidence.expectations().get(i); if (e.kind() == dev.llano.internal.source.Expectation.Kind.CONTENT) { doubt += 1 - Math.min(1, e.best()); unmet += best[i] == 0 ? 1 : 0; odd += best[i] > 0 ? Math.log(Math.max(1, e.best() / best[i])) : 0; } }
    double[] signs = {surprise, surprise / tokens, coverage.missing(), coverage.invented(), -found.score(), doubt, unmet, odd};
    double logOdds = BIAS;
    for (int i = 0; i < signs.length; i++) {
      logOdds += WEIGHTS[i] * signs[i];
    }
    double probability = 1 / (1 + Math.exp(-logOdds));
    LOG.log(System.Logger.Level.TRACE, () -> probability + " " + Doubles.join(" ", signs));
    return probability;
  }
}
