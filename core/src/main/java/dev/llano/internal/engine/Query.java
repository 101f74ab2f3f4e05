package dev.llano.internal.engine;

import dev.llano.inference.internal.search.ScoreProcessor;

/**
 * A search for the outputs of one input.
 *
 * @param lengthCap the most tokens in an output, its end token included
 * @param processor the processor for the empty hypothesis; one of the engine's threads uses it
 */
public record Query(Input input, Search search, int lengthCap, ScoreProcessor processor)
    implements Task {}
