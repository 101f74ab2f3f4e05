/** A Spark job that translates a column. */
@NullMarked
package dev.llano.examples.spark;

import org.jspecify.annotations.NullMarked;
