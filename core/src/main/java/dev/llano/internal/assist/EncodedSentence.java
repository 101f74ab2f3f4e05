package dev.llano.internal.assist;

import com.google.common.primitives.ImmutableIntArray;
import dev.llano.internal.engine.Input;
import dev.llano.internal.lexicon.Evidence;

/**
 * A sentence that is ready for the engine.
 *
 * @param ownIds the ids of the input that are not hints
 * @param evidence what its translation should hold; empty unless the model is guarded
 */
public record EncodedSentence(
    String text, Input input, ImmutableIntArray ownIds, Evidence evidence) {}
