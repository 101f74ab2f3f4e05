package dev.llano.internal.engine;

import dev.llano.inference.internal.search.Hypothesis;
import java.util.List;

/**
 * What a query found.
 *
 * @param hypotheses best first; empty only if the processor forbade every output
 * @param attention if it was asked for, a row for each id of the best hypothesis, which starts with
 *     a weight for each id of the input
 */
public record Answer(List<Hypothesis> hypotheses, List<float[]> attention) {}
