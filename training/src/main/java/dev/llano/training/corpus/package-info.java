/** Reads and prepares parallel corpora. */
@NullMarked
package dev.llano.training.corpus;

import org.jspecify.annotations.NullMarked;
