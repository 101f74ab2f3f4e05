/**
 * What every stage shares: ranges, words, aligned text, the deadline and the interface to a
 * language.
 */
@NullMarked
package dev.llano.internal.text;

import org.jspecify.annotations.NullMarked;
