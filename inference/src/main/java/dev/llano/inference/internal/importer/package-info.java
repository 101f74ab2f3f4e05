/** Turns Transformers checkpoints into model folders. Not API. */
@NullMarked
package dev.llano.inference.internal.importer;

import org.jspecify.annotations.NullMarked;
