/** Corpus preparation, word alignment, training and evaluation. */
@NullMarked
package dev.llano.training;

import org.jspecify.annotations.NullMarked;
