/** Gives a plain translation its reading levels by changing words. Not API. */
@NullMarked
package dev.llano.internal.reword;

import org.jspecify.annotations.NullMarked;
