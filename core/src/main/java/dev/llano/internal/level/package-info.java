/**
 * Gives a plain translation its reading levels within a licence that keeps its meaning. Not API.
 */
@NullMarked
package dev.llano.internal.level;

import org.jspecify.annotations.NullMarked;
