/**
 * Reads text files in the encodings that people save them in, and writes them whole or not at all.
 */
@NullMarked
package dev.llano.io;

import org.jspecify.annotations.NullMarked;
