package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;
import static dev.llano.inference.internal.graph.ElementType.INT64;

import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.model.Ports;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * Writes multi-head attention for any transformer; {@link Ports} explains the letters.
 *
 * <p>Between blocks, activations are [R, width]: one row for each place of the [S, Q] grid that is
 * in use, so padding costs no matrix product. Only attention sees the grid. The gathers that lead
 * to it and back also move the heads, in place of transposes.
 */
final class Attention {
  private final Graph graph;
  private final int heads;
  private final int headWidth;
  private final float scale;
  private final String places;
  private final String toGrid;
  private final String toRows;

  /**
   * Prepares attention for one graph.
   *
   * @param used float [S, Q], 1 for each place that holds a token
   * @param scale what the scores are multiplied by
   */
  Attention(Graph graph, String used, int heads, int headWidth, float scale) {
    this.graph = graph;
    this.heads = heads;
    this.headWidth = headWidth;
    this.scale = scale;
    String flat = graph.cast(graph.reshape(used, -1), INT64);
    this.places = graph.reshape(graph.op("NonZero", flat), -1); // [R]
    String head = graph.indices(LongStream.range(0, heads).toArray());

    // An unused place borrows the nearest row before it; what attention makes of it is dropped.
    String counts = graph.op("CumSum", flat, graph.index(0));
    String row = graph.op("Max", graph.op("Sub", counts, graph.index(1)), graph.index(0));
    String grid = graph.unsqueeze(graph.op("Reshape", row, graph.op("Shape", used)), 1);
    this.toGrid = // [S, heads, Q]
        graph.op("Add", graph.op("Mul", grid, graph.index(heads)), graph.unsqueeze(head, 1));

    String columns = graph.size(used, 1);
    String sentenceStart = graph.op("Mul", graph.op("Div", places, columns), columns);
    String first = graph.op("Add", places, graph.op("Mul", sentenceStart, graph.index(heads - 1)));
    this.toRows = graph.op("Add", graph.unsqueeze(first, 1), graph.op("Mul", head, columns));
  }

  /** In a decoder: which places hold a prefix, given the mask {@link Ports#VISIBLE}. */
  static String used(Graph graph, String visible) {
    return graph.op("ReduceMax", Map.of("keepdims", 0), visible, graph.indices(2));
  }

  /** Drops the unused places: [S·Q, ...] to [R, ...]. */
  String pack(String padded) {
    return graph.op("Gather", padded, places);
  }

  /** Turns a mask of ones and zeros into a bias on the scores, with new axes where asked. */
  String bias(String mask, long... axes) {
    String bias = graph.op("Mul", graph.op("Sub", mask, graph.scalar(1)), graph.scalar(1e30f));
    return graph.unsqueeze(bias, axes);
  }

  /** [R, heads·headWidth] to [S, heads, Q, headWidth]. */
  String split(String rows) {
    return graph.op("Gather", graph.reshape(rows, -1, headWidth), toGrid);
  }

  /** Returns the attention weights, [S, heads, Q, keys]. */
  String weights(String queries, String keys, String bias) {
    String scores =
        graph.op(Graph.CONTRIB + "FusedMatMul", Map.of("transB", 1, "alpha", scale), queries, keys);
    return graph.op("Softmax", graph.op("Add", scores, bias));
  }

  /** Returns the weighted values, [R, heads·headWidth]. */
  String context(String weights, String values) {
    String mixed = graph.reshape(graph.op("MatMul", weights, values), -1, headWidth);
    return graph.reshape(graph.op("Gather", mixed, toRows), -1, (long) heads * headWidth);
  }

  /** In a decoder: writes a step's keys or values into their cache, and returns all of it. */
  String cached(String name, String rows, String writes) {
    String cache = graph.input(Ports.CACHE + name, FLOAT, "S", heads, "C", headWidth);
    String next = graph.op("ScatterND", cache, writes, graph.reshape(rows, -1, heads, headWidth));
    graph.output(Ports.NEXT + Ports.CACHE + name, next, "S", heads, "C", headWidth);
    return next;
  }

  /** In an encoder: hands the keys or values of the source to the decoder. */
  void remember(String name, String rows) {
    graph.output(Ports.MEMORY + name, split(rows), "S", heads, "T", headWidth);
  }

  /** In a decoder: receives what the encoder remembered. */
  String recall(String name) {
    return graph.input(Ports.MEMORY + name, FLOAT, "S", heads, "T", headWidth);
  }

  /** In a decoder: writes the outputs, given logits [R, V] and each layer's source attention. */
  void finish(String logits, int vocabulary, List<String> sourceWeights) {
    graph.output(Ports.LOG_PROBABILITIES, graph.op("LogSoftmax", logits), "R", vocabulary);
    String layers = graph.op("Sum", sourceWeights.toArray(String[]::new));
    String mean = graph.op("ReduceMean", Map.of("keepdims", 0), layers, graph.indices(1));
    String attention = graph.op("Div", mean, graph.scalar(sourceWeights.size()));
    graph.output(Ports.ATTENTION, attention, "S", "Q", "T");
  }
}
