package dev.llano.inference.internal.importer;

import dev.llano.inference.internal.graph.ElementType;
import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.graph.WeightFile;
import java.util.Map;

/**
 * Weights as 32-bit floats.
 *
 * @param tables the embedding tables already in {@code file}, which graphs share
 */
record FloatMatrices(
    Graph graph, Tensors tensors, WeightFile file, Map<String, WeightFile.Span> tables)
    implements Matrices {

  @Override
  public String multiply(String input, String name, int in, int out, boolean spiky) {
    WeightFile.Span span = file.append(tensors.read(name, out, in));
    return graph.op(
        "Gemm", Map.of("transB", 1), input, graph.stored(span, ElementType.FLOAT, out, in));
  }

  @Override
  public String embed(String ids, String name, int count, int width) {
    WeightFile.Span span =
        tables.computeIfAbsent(name, unused -> file.append(tensors.read(name, count, width)));
    return graph.op("Gather", graph.stored(span, ElementType.FLOAT, count, width), ids);
  }
}
