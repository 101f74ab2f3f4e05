/** Text to token ids and back. */
@NullMarked
package dev.llano.bpe;

import org.jspecify.annotations.NullMarked;
