/** Reads users' tables: glossaries, explanations and corpora. Not API. */
@NullMarked
package dev.llano.internal.io;

import org.jspecify.annotations.NullMarked;
