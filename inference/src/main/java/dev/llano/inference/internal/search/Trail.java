package dev.llano.inference.internal.search;

import com.google.common.primitives.ImmutableDoubleArray;

/**
 * What a search learnt on its way to one output, so that a variant of that output costs only the
 * tokens that differ.
 *
 * @param end the output, with its end token if it has one
 * @param logProbabilities of each of its prefixes, by position
 * @param state the decoder's, after every prefix but {@code end} itself
 */
public record Trail(Prefix end, ImmutableDoubleArray logProbabilities, Decoding.State state) {}
