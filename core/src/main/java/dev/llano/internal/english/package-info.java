/** What is true of English: its closed classes, its inflections and its hard terms. */
@NullMarked
package dev.llano.internal.english;

import org.jspecify.annotations.NullMarked;
