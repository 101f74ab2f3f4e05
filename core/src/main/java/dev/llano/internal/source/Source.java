package dev.llano.internal.source;

import java.util.List;

/**
 * A sentence as it has been read.
 *
 * @param shown what the model is given
 * @param expectations what the translation should hold, in the order of the sentence
 * @param openings if not empty, the translation starts with one of these
 */
public record Source(String shown, List<Expectation> expectations, List<String> openings) {}
