/** Writes ONNX graphs. Not API. */
@NullMarked
package dev.llano.inference.internal.graph;

import org.jspecify.annotations.NullMarked;
