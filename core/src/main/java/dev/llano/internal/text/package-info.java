/** What every stage shares, in any language: ranges, words and the deadline of a call. */
@NullMarked
package dev.llano.internal.text;

import org.jspecify.annotations.NullMarked;
