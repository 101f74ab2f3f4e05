/** The order of the stages, and the one retry policy. */
@NullMarked
package dev.llano.internal.pipeline;

import org.jspecify.annotations.NullMarked;
