/** Low-rank adaptation of a pretrained T5 model, with libtorch's autograd. */
@NullMarked
package dev.llano.training.internal.adapter;

import org.jspecify.annotations.NullMarked;
