package dev.llano.internal.engine;

import com.google.common.primitives.ImmutableIntArray;

/**
 * What a model is given for one sentence.
 *
 * @param decoder the file of the decoder graph that reads it
 * @param ids the encoder's whole input, with any tags and the end token
 * @param marks for each id, the kind of hint that it is, or 0
 */
public record Input(String decoder, ImmutableIntArray ids, ImmutableIntArray marks) {
  /** Returns an input that has no hints. */
  public static Input unmarked(String decoder, int[] ids) {
    return new Input(
        decoder, ImmutableIntArray.copyOf(ids), ImmutableIntArray.copyOf(new int[ids.length]));
  }
}
