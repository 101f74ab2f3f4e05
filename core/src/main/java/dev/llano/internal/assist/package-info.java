/** Hints and the guard, for the models whose manifest asks for them. */
@NullMarked
package dev.llano.internal.assist;

import org.jspecify.annotations.NullMarked;
