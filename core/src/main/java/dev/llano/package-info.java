/** Spanish to English translation at a chosen reading level. */
@NullMarked
package dev.llano;

import org.jspecify.annotations.NullMarked;
