/**
 * Reads a Spanish sentence: what the model is shown, and what its translation should hold. Not API.
 */
@NullMarked
package dev.llano.internal.source;

import org.jspecify.annotations.NullMarked;
