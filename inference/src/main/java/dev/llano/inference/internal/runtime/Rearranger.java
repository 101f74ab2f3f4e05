package dev.llano.inference.internal.runtime;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;
import static dev.llano.inference.internal.graph.ElementType.INT64;
import static dev.llano.inference.internal.graph.ElementType.UINT8;

import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import dev.llano.inference.internal.graph.ElementType;
import dev.llano.inference.internal.graph.Graph;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Copies tensors of floats or bytes into new shapes through a tiny graph, so that a batch's state
 * stays in one pool of ONNX Runtime's and never counts against the Java heap or its limit on direct
 * buffers.
 */
final class Rearranger implements AutoCloseable {
  private final Session floats = session(FLOAT);
  private final Session bytes = session(UINT8);

  /** Puts into {@code target} the given rows of each tensor; the two may be the same. */
  void rows(Values source, int[] rows, Values target) {
    long[] indices = IntStream.of(rows).asLongStream().toArray();
    for (String name : List.copyOf(source.asMap().keySet())) {
      OnnxTensor tensor = source.get(name);
      try (Values how = how(tensor.getInfo().getShape(), indices, indices.length)) {
        target.put(name, gather(tensor, how));
      }
    }
  }

  /**
   * Puts into {@code target} some of the vectors along the last axis of each tensor; the two may be
   * the same.
   *
   * @param vectors which, counted through the whole tensor
   * @param shape the new shape, without the last axis
   */
  void vectors(Values tensors, Values target, int width, long[] vectors, long... shape) {
    try (Values how = how(new long[] {-1, width}, vectors, shape)) {
      for (String name : List.copyOf(tensors.asMap().keySet())) {
        target.put(name, gather(tensors.get(name), how));
      }
    }
  }

  @Override
  public void close() {
    floats.close();
    bytes.close();
  }

  private static Session session(ElementType type) {
    Graph graph = new Graph();
    String tensor = graph.input("tensor", type, Graph.ANY_RANK);
    String rows = graph.op("Reshape", tensor, graph.input("view", INT64, "rank"));
    String chosen = graph.op("Gather", rows, graph.input("rows", INT64, Graph.ANY_RANK));
    graph.output("chosen", type, chosen, Graph.ANY_RANK);
    return Session.of("the rearranger", graph.toBytes(), Provider.CPU);
  }

  private static Values how(long[] view, long[] rows, long... shape) {
    return new Values().put("view", view, view.length).put("rows", rows, shape);
  }

  private OnnxTensor gather(OnnxTensor tensor, Values how) {
    Session session = tensor.getInfo().type == OnnxJavaType.UINT8 ? bytes : floats;
    return session.run(Stepper.merged(how.asMap(), Map.of("tensor", tensor))).get("chosen");
  }
}
