/** Score processors that keep the search faithful to the source. Not API. */
@NullMarked
package dev.llano.internal.guard;

import org.jspecify.annotations.NullMarked;
