package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;
import static dev.llano.inference.internal.graph.ElementType.FLOAT16;

import dev.llano.inference.internal.graph.Graph;
import java.util.Map;

/**
 * Weights as 16-bit floats, for a GPU. Activations stay 32-bit between products. So do the products
 * that have a spiky input, since T5's feed-forward output passes the largest 16-bit float.
 */
record HalfMatrices(Graph graph, Tensors tensors, StoredWeights stored) implements Matrices {
  @Override
  public String multiply(String input, String name, int in, int out, boolean spiky) {
    if (spiky) {
      return new FloatMatrices(graph, tensors, stored).multiply(input, name, in, out, true);
    }
    String narrow = graph.cast(input, FLOAT16);
    return graph.cast(graph.op("Gemm", Map.of("transB", 1), narrow, matrix(name, out, in)), FLOAT);
  }

  @Override
  public Memory memory(Attention attention) {
    return new FloatMemory(graph, attention);
  }

  @Override
  public String embed(String ids, String name, int count, int width) {
    return graph.cast(graph.op("Gather", matrix(name, count, width), ids), FLOAT);
  }

  private String matrix(String name, int rows, int columns) {
    return graph.stored(stored.halves(tensors, name, rows, columns), FLOAT16, rows, columns);
  }
}
