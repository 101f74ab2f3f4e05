package dev.llano.inference.internal.importer;

import ai.onnxruntime.platform.Fp16Conversions;
import dev.llano.inference.internal.graph.WeightFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A model's weight file, which holds each form of a tensor once, however many graphs use it. */
final class StoredWeights {
  private final WeightFile file;
  private final Map<String, List<WeightFile.Span>> spans = new HashMap<>();

  StoredWeights(WeightFile file) {
    this.file = file;
  }

  /** Returns where some tensors lie, having {@code writer} append them the first time. */
  List<WeightFile.Span> once(String key, Function<WeightFile, List<WeightFile.Span>> writer) {
    return spans.computeIfAbsent(key, unused -> writer.apply(file));
  }

  /** Returns where a matrix of the checkpoint lies as 32-bit floats. */
  WeightFile.Span floats(Tensors tensors, String name, int rows, int columns) {
    return once("fp32 " + name, to -> List.of(to.append(tensors.read(name, rows, columns)))).get(0);
  }

  /** Returns where a matrix of the checkpoint lies as 16-bit floats. */
  WeightFile.Span halves(Tensors tensors, String name, int rows, int columns) {
    return once("fp16 " + name, to -> List.of(to.append(halves(tensors.read(name, rows, columns)))))
        .get(0);
  }

  private static byte[] halves(float[] values) {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * 2).order(ByteOrder.LITTLE_ENDIAN);
    for (float value : values) {
      bytes.putShort(Fp16Conversions.floatToFp16(value));
    }
    return bytes.array();
  }
}
