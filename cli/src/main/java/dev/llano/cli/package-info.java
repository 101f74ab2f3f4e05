/** The llano command. */
@NullMarked
package dev.llano.cli;

import org.jspecify.annotations.NullMarked;
