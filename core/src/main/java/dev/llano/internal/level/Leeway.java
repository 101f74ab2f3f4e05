package dev.llano.internal.level;

/**
 * How much a model may doubt a rewrite that is used.
 *
 * @param anyLength the log-probability that it may cost
 * @param aWord how much more for each word
 * @param rewardShare how much of the rewards, which urge the search on, it may cost as well
 * @param leastOdds the log-odds of being sound that the {@link Proofreader} must give each part
 */
record Leeway(double anyLength, double aWord, double rewardShare, double leastOdds) {
  boolean allows(double logProbability, int words, double reward) {
    return -logProbability <= anyLength + aWord * words + rewardShare * reward;
  }
}
