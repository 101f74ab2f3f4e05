/** Model folders, ONNX graphs and beam search. */
@NullMarked
package dev.llano.inference;

import org.jspecify.annotations.NullMarked;
