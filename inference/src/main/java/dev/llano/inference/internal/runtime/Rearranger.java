package dev.llano.inference.internal.runtime;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;
import static dev.llano.inference.internal.graph.ElementType.INT64;

import ai.onnxruntime.OnnxTensor;
import dev.llano.inference.internal.graph.Graph;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * Copies float tensors into new shapes through tiny graphs, so that a batch's state stays in ONNX
 * Runtime's memory and never counts against the Java heap or its limit on direct buffers.
 */
final class Rearranger implements AutoCloseable {
  private final Map<String, Session> sessions = new ConcurrentHashMap<>();

  /** Puts into {@code target} the given rows of each tensor; the two may be the same. */
  void rows(Values source, int[] rows, Values target) {
    long[] indices = IntStream.of(rows).asLongStream().toArray();
    for (String name : source.asMap().keySet().toArray(String[]::new)) {
      target.put(name, apply("Gather", source.get(name), indices));
    }
  }

  /** Returns a tensor with zeros added at the end of one axis. */
  OnnxTensor grown(OnnxTensor tensor, int axis, int added) {
    int rank = tensor.getInfo().getShape().length;
    long[] pads = new long[2 * rank];
    pads[rank + axis] = added;
    return apply("Pad", tensor, pads);
  }

  OnnxTensor zeros(long... shape) {
    Session session =
        session("ConstantOfShape", shape.length, (g, unused) -> g.op("ConstantOfShape", "n"));
    return run(session, Map.of(), shape);
  }

  @Override
  public void close() {
    sessions.values().forEach(Session::close);
  }

  private OnnxTensor apply(String operator, OnnxTensor tensor, long[] numbers) {
    Session session =
        session(
            operator,
            tensor.getInfo().getShape().length,
            (g, dimensions) -> g.op(operator, g.input("x", FLOAT, dimensions), "n"));
    return run(session, Map.of("x", tensor), numbers);
  }

  private Session session(String operator, int rank, BiFunction<Graph, Object[], String> body) {
    return sessions.computeIfAbsent(
        operator + rank,
        name -> {
          Graph graph = new Graph();
          graph.input("n", INT64, "count");
          graph.output("y", body.apply(graph, dimensions("x", rank)), dimensions("y", rank));
          return Session.of(name, graph.toBytes());
        });
  }

  private static OnnxTensor run(Session session, Map<String, OnnxTensor> tensor, long[] numbers) {
    try (Values arguments = new Values().put("n", numbers, numbers.length)) {
      Map<String, OnnxTensor> inputs = new HashMap<>(tensor);
      inputs.putAll(arguments.asMap());
      return session.run(inputs).get("y");
    }
  }

  private static Object[] dimensions(String tensor, int rank) {
    return IntStream.range(0, rank).mapToObj(axis -> tensor + axis).toArray();
  }
}
