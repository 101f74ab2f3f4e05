/** Beam search and the scoring of given outputs. Not API. */
@NullMarked
package dev.llano.inference.internal.search;

import org.jspecify.annotations.NullMarked;
