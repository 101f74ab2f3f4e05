/** Finds, fetches, builds and caches model folders. Not API. */
@NullMarked
package dev.llano.internal.store;

import org.jspecify.annotations.NullMarked;
