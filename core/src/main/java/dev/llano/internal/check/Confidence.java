package dev.llano.internal.check;

import com.google.common.primitives.Doubles;

/**
 * The probability that a translation is right: a logistic model of what the search and the guard
 * know of it. {@code scripts/calibrate.py} fits the weights to the signs that are logged here.
 */
public final class Confidence {
  /** A translation that is less likely to be right than this needs review. */
  public static final double REVIEW_BELOW = 0.75;

  private static final System.Logger LOG = System.getLogger(Confidence.class.getName());
  private static final double BIAS = 2.907;
  private static final double[] WEIGHTS = {-0.355, -1.141, -0.875};

  private Confidence() {}

  /** Returns the probability for an output, given the search's scores for it and what it covers. */
  public static double of(double logProbability, double score, Coverage coverage) {
    double[] signs = {-logProbability, -score, coverage.missing()};
    double logOdds = BIAS;
    for (int i = 0; i < signs.length; i++) {
      logOdds += WEIGHTS[i] * signs[i];
    }
    double probability = 1 / (1 + Math.exp(-logOdds));
    LOG.log(System.Logger.Level.TRACE, () -> probability + " " + Doubles.join(" ", signs));
    return probability;
  }
}
