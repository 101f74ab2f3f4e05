package dev.llano.inference.internal.importer;

import dev.llano.inference.internal.graph.ElementType;
import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.graph.WeightFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Weights as 8-bit integers, and embeddings as 16-bit floats.
 *
 * <p>Each row of activations has its own scale. One scale for a whole tensor would tie a sentence
 * to its batch, and costs T5 a third of its BLEU. AVX2 sums the products of two neighbouring
 * weights in 16 bits, so their sum too stays within a byte, or it would saturate. A spiky input is
 * first turned, block by block, by a Hadamard matrix, which spreads each spike over its block; the
 * weights are turned the same way, so the product is unchanged.
 */
final class Int8Matrices implements Matrices {
  private static final int WEIGHT_LIMIT = 127;
  private static final float ACTIVATION_STEP = 1f / 127;
  private static final int BLOCK = 32;

  private final Graph graph;
  private final Tensors tensors;
  private final StoredWeights stored;
  private final String zero;
  private final Map<String, Quantized> quantized = new HashMap<>();
  private @Nullable String zeros;

  /** Activations as bytes, and what a step of one stands for in each row. */
  private record Quantized(String bytes, String steps) {}

  Int8Matrices(Graph graph, Tensors tensors, StoredWeights stored) {
    this.graph = graph;
    this.tensors = tensors;
    this.stored = stored;
    this.zero = graph.constant(ElementType.UINT8, new byte[] {(byte) 128});
  }

  @Override
  public String multiply(String input, String name, int in, int out, boolean spiky) {
    boolean turn = spiky && in % BLOCK == 0;
    List<WeightFile.Span> spans =
        stored.once(
            "int8 " + name, file -> write(tensors.read(name, out, in), in, out, turn, file));
    Quantized rows = quantized.computeIfAbsent(turn ? turned(input, in) : input, this::quantize);
    return graph.op(
        Graph.CONTRIB + "MatMulIntegerToFloat",
        rows.bytes(),
        graph.stored(spans.get(0), ElementType.INT8, in, out),
        rows.steps(),
        graph.stored(spans.get(1), ElementType.FLOAT, out),
        zero);
  }

  @Override
  public Memory memory(Attention attention) {
    return new Int8Memory(graph, attention);
  }

  @Override
  public String embed(String ids, String name, int count, int width) {
    WeightFile.Span span = stored.halves(tensors, name, count, width);
    String rows = graph.op("Gather", graph.stored(span, ElementType.FLOAT16, count, width), ids);
    return graph.cast(rows, ElementType.FLOAT);
  }

  /** Appends weights [out, in] as bytes [in, out], and then each output's scale. */
  private static List<WeightFile.Span> write(
      float[] weights, int in, int out, boolean turn, WeightFile file) {
    if (turn) {
      turn(weights);
    }
    byte[] bytes = new byte[weights.length];
    float[] scales = new float[out];
    for (int o = 0; o < out; o++) {
      float peak = Float.MIN_NORMAL * WEIGHT_LIMIT;
      for (int i = 0; i < in; i++) {
        float weight = weights[o * in + i];
        float pair = i % 2 == 1 ? weight + weights[o * in + i - 1] : 0;
        peak = Math.max(peak, Math.max(Math.abs(weight), Math.abs(pair)));
      }
      scales[o] = peak / WEIGHT_LIMIT;
      for (int i = 0; i < in; i++) {
        bytes[i * out + o] = (byte) Math.round(weights[o * in + i] / scales[o]);
      }
    }
    return List.of(file.append(bytes), file.append(scales));
  }

  /** A row of zeros has a step of zero, so its product is zero whatever bytes it gets. */
  private Quantized quantize(String input) {
    String peaks = graph.op("ReduceMax", graph.op("Abs", input), graph.indices(1)); // [rows, 1]
    String steps = graph.op("Mul", peaks, graph.scalar(ACTIVATION_STEP));
    String flat = graph.reshape(steps, -1);
    if (zeros == null) {
      zeros = graph.op("Expand", zero, graph.op("Shape", flat));
    }
    return new Quantized(graph.op("QuantizeLinear", Map.of("axis", 0), input, flat, zeros), steps);
  }

  private String turned(String input, int width) {
    float[] hadamard = new float[BLOCK * BLOCK];
    for (int i = 0; i < BLOCK; i++) {
      hadamard[i * BLOCK + i] = 1;
    }
    turn(hadamard);
    String blocks = graph.reshape(input, -1, BLOCK);
    String mixed = graph.op("MatMul", blocks, graph.floats(hadamard, BLOCK, BLOCK));
    return graph.reshape(mixed, -1, width);
  }

  /** The orthonormal Walsh-Hadamard transform of each block, in place. */
  private static void turn(float[] values) {
    float norm = (float) Math.sqrt(0.5);
    for (int gap = 1; gap < BLOCK; gap *= 2) {
      for (int start = 0; start < values.length; start += 2 * gap) {
        for (int i = start; i < start + gap; i++) {
          float sum = values[i] + values[i + gap];
          values[i + gap] = (values[i] - values[i + gap]) * norm;
          values[i] = sum * norm;
        }
      }
    }
  }
}
