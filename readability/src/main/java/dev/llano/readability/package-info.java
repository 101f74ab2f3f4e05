/** Readability formulas for English text. */
@NullMarked
package dev.llano.readability;

import org.jspecify.annotations.NullMarked;
