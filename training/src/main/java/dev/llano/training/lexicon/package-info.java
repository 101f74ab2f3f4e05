/** Word alignment, and the builders of the tables that llano-core ships. */
@NullMarked
package dev.llano.training.lexicon;

import org.jspecify.annotations.NullMarked;
