package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;
import static dev.llano.inference.internal.graph.ElementType.UINT8;
import static dev.llano.inference.internal.graph.Graph.ANY_RANK;

import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.model.Ports;
import java.util.List;
import java.util.Map;

/**
 * A source's keys and values as bytes, which a decoder reads whole at every step. Each token has a
 * scale for each head, so nothing depends on the batch. Both sides of a product are unsigned, as
 * AVX2 then sums in 32 bits, and all eight bits can be used.
 */
record Int8Memory(Graph graph, Attention attention) implements Memory {
  private static final String KEY_STEPS = Ports.MEMORY + "key_steps_";
  private static final String VALUE_STEPS = Ports.MEMORY + "value_steps_";
  private static final String PRODUCT = Graph.CONTRIB + "MatMulIntegerToFloat";
  private static final float SIGNED_STEP = 1f / 127;
  private static final float UNSIGNED_STEP = 1f / 255;

  /** Bytes [S, heads, N, headWidth], and the largest size in each of their rows, [S, heads, N]. */
  private record Quantized(String bytes, String peaks) {}

  @Override
  public void remember(int layer, String keys, String values) {
    Quantized k = quantize(keys);
    String columns = graph.op("Transpose", Map.of("perm", List.of(0, 1, 3, 2)), k.bytes());
    graph.output(KEYS + layer, UINT8, columns, ANY_RANK);
    graph.output(KEY_STEPS + layer, steps(k, SIGNED_STEP * attention.scale()), ANY_RANK);
    Quantized v = quantize(values);
    graph.output(VALUES + layer, UINT8, v.bytes(), ANY_RANK);
    graph.output(VALUE_STEPS + layer, steps(v, 1), ANY_RANK);
  }

  @Override
  public String scores(int layer, String queries) {
    Quantized q = quantize(queries);
    return graph.op(
        PRODUCT,
        q.bytes(),
        graph.input(KEYS + layer, UINT8, ANY_RANK),
        graph.unsqueeze(q.peaks(), 3),
        graph.input(KEY_STEPS + layer, FLOAT, ANY_RANK),
        zeroAt(128),
        zeroAt(128));
  }

  /** The values' scales go into the weights, so a token with an empty value takes no precision. */
  @Override
  public String mix(int layer, String weights) {
    String scaled = graph.op("Mul", weights, graph.input(VALUE_STEPS + layer, FLOAT, ANY_RANK));
    String peaks = graph.op("ReduceMax", scaled, graph.indices(3));
    return graph.op(
        PRODUCT,
        bytes(scaled, peaks, UNSIGNED_STEP, 0),
        graph.input(VALUES + layer, UINT8, ANY_RANK),
        peaks,
        graph.scalar(UNSIGNED_STEP),
        zeroAt(0),
        zeroAt(128));
  }

  private Quantized quantize(String rows) {
    String vectors = graph.reshape(rows, -1, attention.headWidth());
    String peaks = graph.op("ReduceMax", graph.op("Abs", vectors), graph.indices(1));
    return new Quantized(
        attention.spread(bytes(vectors, peaks, SIGNED_STEP, 128)),
        attention.spread(graph.reshape(peaks, -1)));
  }

  /** A row of zeros has a peak of zero, so its product is zero whatever bytes it gets. */
  private String bytes(String values, String peaks, float step, int zero) {
    return graph.op(
        "QuantizeLinear", graph.op("Div", values, peaks), graph.scalar(step), zeroAt(zero));
  }

  /** Returns what a step of one stands for in each row, times a factor, [S, heads, 1, T]. */
  private String steps(Quantized rows, float factor) {
    return graph.op("Mul", graph.unsqueeze(rows.peaks(), 2), graph.scalar(SIGNED_STEP * factor));
  }

  private String zeroAt(int value) {
    return graph.constant(UINT8, new byte[] {(byte) value});
  }
}
