/** Translates Office, XLIFF, PO and data files, from file to file. */
@NullMarked
package dev.llano.documents;

import org.jspecify.annotations.NullMarked;
