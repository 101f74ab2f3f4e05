/** The paper's LSTM encoder and attention decoders, forward and backward. Not public API. */
@NullMarked
package dev.llano.training.internal.rnn;

import org.jspecify.annotations.NullMarked;
