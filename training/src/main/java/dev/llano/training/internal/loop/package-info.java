/** The training loop, for any model: updates, validation and checkpoints. Not public API. */
@NullMarked
package dev.llano.training.internal.loop;

import org.jspecify.annotations.NullMarked;
