/** The sentence rules of source languages that have no package of their own. */
@NullMarked
package dev.llano.internal.language;

import org.jspecify.annotations.NullMarked;
