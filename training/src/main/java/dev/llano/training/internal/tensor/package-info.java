/** A small tensor interface over libtorch, for the CPU and CUDA. Not public API. */
@NullMarked
package dev.llano.training.internal.tensor;

import org.jspecify.annotations.NullMarked;
