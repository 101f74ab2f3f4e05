package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;
import static dev.llano.inference.internal.graph.ElementType.INT64;

import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.model.Ports;
import java.util.ArrayList;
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
  private final List<String> sourceWeights = new ArrayList<>();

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

  int heads() {
    return heads;
  }

  int headWidth() {
    return headWidth;
  }

  float scale() {
    return scale;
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
    return spread(graph.reshape(rows, -1, headWidth));
  }

  /** [R·heads, ...] to [S, heads, Q, ...]. */
  String spread(String vectors) {
    return graph.op("Gather", vectors, toGrid);
  }

  /** Scores queries [R, heads·headWidth] against split keys, [S, heads, Q, keys]. */
  String scores(String queries, String keys) {
    Map<String, ?> transposed = Map.of("transB", 1, "alpha", scale);
    return graph.op(Graph.CONTRIB + "FusedMatMul", transposed, split(queries), keys);
  }

  /** Attends to split keys and values, and returns [R, heads·headWidth]. */
  String attend(String queries, String keys, String values, String bias) {
    return join(graph.op("MatMul", weights(scores(queries, keys), bias), values));
  }

  /** In a decoder: attends to the source, and returns [R, heads·headWidth]. */
  String attend(String queries, Memory memory, int layer, String bias) {
    String weights = weights(memory.scores(layer, queries), bias);
    sourceWeights.add(weights);
    return join(memory.mix(layer, weights));
  }

  /** In a decoder: writes a step's keys or values into their cache, and returns all of it. */
  String cached(String name, String rows, String writes) {
    String cache = graph.input(Ports.CACHE + name, FLOAT, "S", heads, "C", headWidth);
    String next = graph.op("ScatterND", cache, writes, graph.reshape(rows, -1, heads, headWidth));
    graph.output(Ports.NEXT + Ports.CACHE + name, next, "S", heads, "C", headWidth);
    return next;
  }

  /** In a decoder: writes the outputs, given logits [R, V]. */
  void finish(String logits, int vocabulary) {
    graph.output(Ports.LOG_PROBABILITIES, graph.op("LogSoftmax", logits), "R", vocabulary);
    String layers = graph.op("Sum", sourceWeights.toArray(String[]::new));
    String mean = graph.op("ReduceMean", Map.of("keepdims", 0), layers, graph.indices(1));
    String attention = graph.op("Div", mean, graph.scalar(sourceWeights.size()));
    graph.output(Ports.ATTENTION, attention, "S", "Q", "T");
  }

  private String weights(String scores, String bias) {
    return graph.op("Softmax", graph.op("Add", scores, bias));
  }

  private String join(String grid) {
    String vectors = graph.op("Gather", graph.reshape(grid, -1, headWidth), toRows);
    return graph.reshape(vectors, -1, (long) heads * headWidth);
  }
}
