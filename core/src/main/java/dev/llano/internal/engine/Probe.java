package dev.llano.internal.engine;

import com.google.common.primitives.ImmutableIntArray;

/** Asks what a model attends to in an input, as it writes a given output. */
public record Probe(Input input, ImmutableIntArray output) implements Task {}
