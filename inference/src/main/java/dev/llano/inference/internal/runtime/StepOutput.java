package dev.llano.inference.internal.runtime;

import dev.llano.inference.internal.model.Ports;
import dev.llano.inference.internal.search.Decoding;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;

/** Buffers that a decoder writes its predictions straight into, used again at every step. */
final class StepOutput implements Decoding.Predictions {
  private final float[] row;
  private FloatBuffer logProbabilities = FloatBuffer.allocate(0);
  private FloatBuffer attention = FloatBuffer.allocate(0);
  private Layout layout = Layout.padded(List.of());
  private int sourceLength;

  StepOutput(int vocabulary) {
    this.row = new float[vocabulary];
  }

  /** Returns the tensors to pin for a step. */
  Values pin(Layout layout, int sourceLength) {
    this.layout = layout;
    this.sourceLength = sourceLength;
    logProbabilities = sized(logProbabilities, layout.rows() * row.length);
    attention = sized(attention, layout.seatCount() * layout.width() * sourceLength);
    return new Values()
        .put(Ports.LOG_PROBABILITIES, logProbabilities.slice(), layout.predictionShape(row.length))
        .put(Ports.ATTENTION, attention.slice(), layout.seatCount(), layout.width(), sourceLength);
  }

  @Override
  public float[] logProbabilities(int sentence, int prefix) {
    logProbabilities.get(layout.row(sentence, prefix) * row.length, row);
    return row;
  }

  @Override
  public float[] attention(int sentence, int prefix) {
    float[] weights = new float[sourceLength];
    attention.get(layout.place(sentence, prefix) * sourceLength, weights);
    return weights;
  }

  private static FloatBuffer sized(FloatBuffer buffer, int floats) {
    FloatBuffer large =
        buffer.capacity() >= floats
            ? buffer
            : ByteBuffer.allocateDirect(Math.max(floats, buffer.capacity() * 3 / 2) * Float.BYTES)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
    return large.limit(floats);
  }
}
