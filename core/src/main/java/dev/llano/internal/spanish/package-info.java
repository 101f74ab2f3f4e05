/** What is true of Spanish: its spellings, the class and form of its words, and their senses. */
@NullMarked
package dev.llano.internal.spanish;

import org.jspecify.annotations.NullMarked;
