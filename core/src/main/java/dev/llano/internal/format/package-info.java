/** Finds the passages of a document, and writes their translations back into it. Not API. */
@NullMarked
package dev.llano.internal.format;

import org.jspecify.annotations.NullMarked;
