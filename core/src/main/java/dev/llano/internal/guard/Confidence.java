package dev.llano.internal.guard;

/**
 * The probability that a translation is right: a logistic model of what the search and the guard
 * know of it. {@code scripts/calibrate.py} fits the weights.
 */
public final class Confidence {
  /** A translation that is less likely to be right than this needs review. */
  public static final double REVIEW_BELOW = 0.5;

  private static final double BIAS = 2.5;
  private static final double SURPRISE = -0.25;
  private static final double SURPRISE_A_TOKEN = -1;
  private static final double MISSING = -0.2;
  private static final double INVENTED = -0.2;

  private Confidence() {}

  /** Returns the probability, given the model's log-probability of so many tokens. */
  public static double of(double logProbability, int tokens, Coverage coverage) {
    double surprise = -logProbability;
    double logOdds =
        BIAS
            + SURPRISE * surprise
            + SURPRISE_A_TOKEN * surprise / tokens
            + MISSING * coverage.missing()
            + INVENTED * coverage.invented();
    return 1 / (1 + Math.exp(-logOdds));
  }
}
