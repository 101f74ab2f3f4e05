/** The model folder and its manifest. Not API. */
@NullMarked
package dev.llano.inference.internal.model;

import org.jspecify.annotations.NullMarked;
