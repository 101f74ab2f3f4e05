/** Finds the passages of a document, and writes their translations back into it. Not API. */
@NullMarked
package dev.llano.internal.document;

import org.jspecify.annotations.NullMarked;
