package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;

import dev.llano.inference.internal.graph.Graph;
import java.util.Map;

/** Weights as 32-bit floats. */
record FloatMatrices(Graph graph, Tensors tensors, StoredWeights stored) implements Matrices {
  @Override
  public String multiply(String input, String name, int in, int out, boolean spiky) {
    return graph.op("Gemm", Map.of("transB", 1), input, matrix(name, out, in));
  }

  @Override
  public Memory memory(Attention attention) {
    return new FloatMemory(graph, attention);
  }

  @Override
  public String embed(String ids, String name, int count, int width) {
    return graph.op("Gather", matrix(name, count, width), ids);
  }

  private String matrix(String name, int rows, int columns) {
    return graph.stored(stored.floats(tensors, name, rows, columns), FLOAT, rows, columns);
  }
}
