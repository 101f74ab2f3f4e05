package dev.llano.inference.internal.importer;

import ai.onnxruntime.platform.Fp16Conversions;
import dev.llano.inference.internal.graph.ElementType;
import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.graph.WeightFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;

/**
 * Weights as 8-bit integers, and embeddings as 16-bit floats.
 *
 * <p>Each row of activations has its own scale. One scale for a whole tensor would tie a sentence
 * to its batch, and costs T5 a third of its BLEU. Weights stay within ±63, because AVX2 sums pairs
 * of products in 16 bits and would saturate. A spiky input is first turned, block by block, by a
 * Hadamard matrix, which spreads each spike over its block; the weights are turned the same way, so
 * the product is unchanged.
 */
final class Int8Matrices implements Matrices {
  private static final int WEIGHT_LIMIT = 63;
  private static final float ACTIVATION_STEP = 1f / 127;
  private static final int BLOCK = 32;

  private final Graph graph;
  private final Tensors tensors;
  private final WeightFile file;
  private final Map<String, WeightFile.Span> tables;
  private final String step;
  private final String zero;
  private final Map<String, Quantized> quantized = new HashMap<>();

  /** Activations as bytes, and each row's largest magnitude. */
  private record Quantized(String bytes, String peaks) {}

  Int8Matrices(Graph graph, Tensors tensors, WeightFile file, Map<String, WeightFile.Span> tables) {
    this.graph = graph;
    this.tensors = tensors;
    this.file = file;
    this.tables = tables;
    this.step = graph.scalar(ACTIVATION_STEP);
    this.zero = graph.constant(ElementType.UINT8, new byte[] {(byte) 128});
  }

  @Override
  public String multiply(String input, String name, int in, int out, boolean spiky) {
    float[] weights = tensors.read(name, out, in);
    String features = input;
    if (spiky && in % BLOCK == 0) {
      turn(weights);
      features = turned(input, in);
    }
    byte[] bytes = new byte[weights.length]; // [in, out]
    float[] scales = new float[out];
    for (int o = 0; o < out; o++) {
      float peak = Float.MIN_NORMAL * WEIGHT_LIMIT;
      for (int i = 0; i < in; i++) {
        peak = Math.max(peak, Math.abs(weights[o * in + i]));
      }
      scales[o] = peak / WEIGHT_LIMIT;
      for (int i = 0; i < in; i++) {
        bytes[i * out + o] = (byte) Math.round(weights[o * in + i] / scales[o]);
      }
    }
    Quantized rows = quantized.computeIfAbsent(features, this::quantize);
    String product =
        graph.op(
            Graph.CONTRIB + "MatMulIntegerToFloat",
            rows.bytes(),
            graph.stored(file.append(bytes), ElementType.INT8, in, out),
            step,
            graph.floats(scales, out),
            zero);
    return graph.op("Mul", product, rows.peaks());
  }

  @Override
  public String embed(String ids, String name, int count, int width) {
    WeightFile.Span span =
        tables.computeIfAbsent(
            name, unused -> file.append(halves(tensors.read(name, count, width))));
    String rows = graph.op("Gather", graph.stored(span, ElementType.FLOAT16, count, width), ids);
    return graph.op("Cast", Map.of("to", ElementType.FLOAT.code()), rows);
  }

  private Quantized quantize(String input) {
    String largest = graph.op("ReduceMax", graph.op("Abs", input), graph.indices(1)); // [rows, 1]
    String peaks = graph.op("Add", largest, graph.scalar(1e-20f));
    String bytes = graph.op("QuantizeLinear", graph.op("Div", input, peaks), step, zero);
    return new Quantized(bytes, peaks);
  }

  private String turned(String input, int width) {
    float[] hadamard = new float[BLOCK * BLOCK];
    for (int i = 0; i < BLOCK; i++) {
      hadamard[i * BLOCK + i] = 1;
    }
    turn(hadamard);
    String blocks = graph.op("Reshape", input, graph.indices(-1, BLOCK));
    String mixed = graph.op("MatMul", blocks, graph.floats(hadamard, BLOCK, BLOCK));
    return graph.op("Reshape", mixed, graph.indices(-1, width));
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

  private static byte[] halves(float[] values) {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * 2).order(ByteOrder.LITTLE_ENDIAN);
    for (float value : values) {
      bytes.putShort(Fp16Conversions.floatToFp16(value));
    }
    return bytes.array();
  }
}
