package dev.llano.inference.internal.runtime;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;
import static dev.llano.inference.internal.graph.ElementType.INT64;

import ai.onnxruntime.OnnxTensor;
import dev.llano.inference.internal.graph.Graph;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Copies float tensors into new shapes through one tiny graph, so that a batch's state stays in one
 * pool of ONNX Runtime's and never counts against the Java heap or its limit on direct buffers.
 */
final class Rearranger implements AutoCloseable {
  private final Session session;

  Rearranger() {
    Graph graph = new Graph();
    String tensor = graph.input("tensor", FLOAT, Graph.ANY_RANK);
    String rows = graph.op("Reshape", tensor, graph.input("view", INT64, "rank"));
    String chosen = graph.op("Gather", rows, graph.input("rows", INT64, Graph.ANY_RANK));
    graph.output("chosen", chosen, Graph.ANY_RANK);
    session = Session.of("the rearranger", graph.toBytes(), Provider.CPU);
  }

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
    session.close();
  }

  private static Values how(long[] view, long[] rows, long... shape) {
    return new Values().put("view", view, view.length).put("rows", rows, shape);
  }

  private OnnxTensor gather(OnnxTensor tensor, Values how) {
    return session.run(Stepper.merged(how.asMap(), Map.of("tensor", tensor))).get("chosen");
  }
}
