/** Programs to copy, each run by a test. */
@NullMarked
package dev.llano.examples;

import org.jspecify.annotations.NullMarked;
