package dev.llano.training.internal.data;

/**
 * A sentence pair as the model sees it.
 *
 * @param source what the encoder reads, with its tag and end token
 * @param target what the decoder must write, with its end token
 * @param decoder which of the model's decoders it trains
 * @param seed decides its dropout, so that the masks do not depend on its batch or process
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too many to copy.
public record Example(int[] source, int[] target, int decoder, long seed) {}
