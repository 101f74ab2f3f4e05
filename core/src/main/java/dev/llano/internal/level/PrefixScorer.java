package dev.llano.internal.level;

import java.util.List;

/** The model's opinion of English wordings of one source sentence. */
@FunctionalInterface
public interface PrefixScorer {
  /**
   * Returns, for each text, the log-probability that the translation starts with it.
   *
   * <p>Within one call, texts pay only once for the tokens that they share at their start. So the
   * cheap way to compare words is one call with every text cut a few words after its change.
   */
  double[] logProbabilities(List<String> prefixes);
}
