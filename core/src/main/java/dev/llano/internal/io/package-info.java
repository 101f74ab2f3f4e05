/** Reads and writes users' text files. Not API. */
@NullMarked
package dev.llano.internal.io;

import org.jspecify.annotations.NullMarked;
