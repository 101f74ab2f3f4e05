/** Turns passages into sentences that a model can translate, and mends what comes back. Not API. */
@NullMarked
package dev.llano.internal.text;

import org.jspecify.annotations.NullMarked;
