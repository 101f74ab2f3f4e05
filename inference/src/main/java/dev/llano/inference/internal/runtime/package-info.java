/** Runs a model's graphs on ONNX Runtime. Not API. */
@NullMarked
package dev.llano.inference.internal.runtime;

import org.jspecify.annotations.NullMarked;
