/** From a raw corpus to levelled, shuffled batches of ids. Not public API. */
@NullMarked
package dev.llano.training.internal.data;

import org.jspecify.annotations.NullMarked;
