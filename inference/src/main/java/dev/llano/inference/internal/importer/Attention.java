package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;

import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.model.Ports;
import java.util.List;
import java.util.Map;

/**
 * Writes multi-head attention for any transformer. Between blocks, activations are [S·Q, width];
 * {@link Ports} explains the letters.
 */
final class Attention {
  private static final Map<String, List<Integer>> SWAP_HEADS = Map.of("perm", List.of(0, 2, 1, 3));

  private final Graph graph;
  private final int heads;
  private final int headWidth;
  private final float scale;
  private final String batchShape;
  private final String headShape;

  /**
   * Prepares attention for one graph.
   *
   * @param ids the graph's [S, Q] input
   * @param scale what the scores are multiplied by
   */
  Attention(Graph graph, String ids, int heads, int headWidth, float scale) {
    this.graph = graph;
    this.heads = heads;
    this.headWidth = headWidth;
    this.scale = scale;
    this.batchShape = graph.op("Shape", ids);
    this.headShape = shape(heads, headWidth);
  }

  /** Returns the shape [S, Q, sizes...]. */
  String shape(long... sizes) {
    return graph.op("Concat", Map.of("axis", 0), batchShape, graph.indices(sizes));
  }

  /** Turns a mask of ones and zeros into a bias on the scores, with new axes where asked. */
  String bias(String mask, long... axes) {
    String bias = graph.op("Mul", graph.op("Sub", mask, graph.scalar(1)), graph.scalar(1e30f));
    return graph.op("Unsqueeze", bias, graph.indices(axes));
  }

  /** [S·Q, heads·headWidth] to [S, heads, Q, headWidth]. */
  String split(String rows) {
    return graph.op("Transpose", SWAP_HEADS, graph.op("Reshape", rows, headShape));
  }

  /** Returns the attention weights, [S, heads, Q, keys]. */
  String weights(String queries, String keys, String bias) {
    String scores =
        graph.op(Graph.CONTRIB + "FusedMatMul", Map.of("transB", 1, "alpha", scale), queries, keys);
    return graph.op("Softmax", graph.op("Add", scores, bias));
  }

  /** Returns the weighted values, [S·Q, heads·headWidth]. */
  String context(String weights, String values) {
    String mixed = graph.op("Transpose", SWAP_HEADS, graph.op("MatMul", weights, values));
    return graph.op("Reshape", mixed, graph.indices(-1, (long) heads * headWidth));
  }

  /** In a decoder: writes a step's keys or values into their cache, and returns all of it. */
  String cached(String name, String rows) {
    String cache = graph.input(Ports.CACHE + name, FLOAT, "S", heads, "C", headWidth);
    String next = graph.op("ScatterND", cache, Ports.WRITES, split(rows));
    graph.output(Ports.NEXT + cache, next, "S", heads, "C", headWidth);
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

  /** In a decoder: writes the outputs, given logits [S·Q, V] and each layer's source attention. */
  void finish(String logits, int vocabulary, List<String> sourceWeights) {
    String grouped = graph.op("Reshape", logits, shape(vocabulary));
    graph.output(Ports.LOG_PROBABILITIES, graph.op("LogSoftmax", grouped), "S", "Q", vocabulary);
    String layers = graph.op("Mean", sourceWeights.toArray(String[]::new));
    String mean = graph.op("ReduceMean", Map.of("keepdims", 0), layers, graph.indices(1));
    graph.output(Ports.ATTENTION, mean, "S", "Q", "T");
  }
}
