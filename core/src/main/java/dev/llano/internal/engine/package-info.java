/** Translates single sentences with a loaded model. Not API. */
@NullMarked
package dev.llano.internal.engine;

import org.jspecify.annotations.NullMarked;
