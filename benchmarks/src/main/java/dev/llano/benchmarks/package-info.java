/** Benchmarks, and Llano's side of the runs against its peers. */
@NullMarked
package dev.llano.benchmarks;

import org.jspecify.annotations.NullMarked;
