/** Gives a plain translation its reading levels by changing words. Not API. */
@NullMarked
package dev.llano.internal.level;

import org.jspecify.annotations.NullMarked;
