package dev.llano.internal.engine;

/**
 * How to search. Queries share a batch only if they share this and their decoder.
 *
 * @param width hypotheses kept at each step; 1 is greedy search
 * @param hypotheses how many are wanted, at most {@code width}
 * @param margin a hypothesis that falls this far behind the leader is dropped; infinity keeps all
 * @param lengthPenalty a score is divided by the length to this power
 * @param steered whether the processor must take part at every step. If not, a device that has a
 *     search graph searches without it, and the processor reranks what was found
 * @param attention whether to return the attention behind the best hypothesis
 */
public record Search(
    int width,
    int hypotheses,
    double margin,
    double lengthPenalty,
    boolean steered,
    boolean attention) {
  /** A steered search for several hypotheses, which drops no straggler. */
  public static Search forSeveral(int width, int hypotheses) {
    return new Search(width, hypotheses, Double.POSITIVE_INFINITY, 1, true, false);
  }
}
