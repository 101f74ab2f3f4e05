/** A loaded model: tokens in, scored hypotheses out. It knows no language. */
@NullMarked
package dev.llano.internal.engine;

import org.jspecify.annotations.NullMarked;
