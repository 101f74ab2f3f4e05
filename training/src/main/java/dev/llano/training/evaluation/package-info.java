/** Measures translations at each level: quality, readability, and what the level kept. */
@NullMarked
package dev.llano.training.evaluation;

import org.jspecify.annotations.NullMarked;
