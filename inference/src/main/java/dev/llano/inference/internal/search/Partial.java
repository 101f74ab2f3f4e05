package dev.llano.inference.internal.search;

import org.jspecify.annotations.Nullable;

/** A hypothesis under way. Its score is its log-probability and its processor's score together. */
record Partial(
    @Nullable Partial parent,
    Prefix prefix,
    double logProbability,
    ScoreProcessor processor,
    double score) {
  private static final int MERGING_TOKENS = 3;
  private static final int MOST_LAG = 2;

  /** What a longer wording is forgiven for each further token. Tuned on newstest2012. */
  private static final double TOKEN_COST = 0.15;

  /**
   * Whether another hypothesis of the same length has come to the same words by a worse way. The
   * two would go on alike, so it can never win. One of them may have come a few tokens sooner.
   */
  boolean supersedes(Partial other) {
    return leadOver(other) >= 0 || other.leadOver(this) < 0;
  }

  /** By how much this led when it stood where the other stands now; NaN if it never did. */
  private double leadOver(Partial behind) {
    Partial then = this;
    for (int lag = 0; lag <= MOST_LAG && then != null; lag++, then = then.parent) {
      if (then.prefix.endsLike(behind.prefix, MERGING_TOKENS)
          && !behind.prefix.startsWith(then.prefix)) {
        return then.score - behind.score - lag * TOKEN_COST;
      }
    }
    return Double.NaN;
  }
}
