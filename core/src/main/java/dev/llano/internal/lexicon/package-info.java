/** Word tables learnt from a corpus and a dictionary. Not for use outside Llano. */
@NullMarked
package dev.llano.internal.lexicon;

import org.jspecify.annotations.NullMarked;
