package dev.llano.internal.engine;

import dev.llano.internal.assist.MarkedSource;

/**
 * One sentence, ready for the encoder.
 *
 * @param index its place among the sentences of the call
 */
record Job(int index, SentenceRequest request, MarkedSource source) {}
