package dev.llano.inference.internal.search;

import com.google.common.primitives.ImmutableIntArray;

/**
 * A finished output.
 *
 * @param ids its tokens, with no start or end token
 * @param logProbability the model's log-probability, of the end token too
 * @param score what it is ranked by: that and the processors' scores, normalised for length
 * @param ended false if the length cap stopped it
 */
public record Hypothesis(
    ImmutableIntArray ids, double logProbability, double score, boolean ended) {}
