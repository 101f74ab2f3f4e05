package dev.llano.inference.internal.runtime;

import dev.llano.inference.internal.model.Ports;
import dev.llano.inference.internal.search.Decoding;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** Buffers that a decoder writes its predictions straight into, used again at every step. */
final class StepOutput implements Decoding.Predictions {
  private final float[] row;
  private FloatBuffer logProbabilities = FloatBuffer.allocate(0);
  private FloatBuffer attention = FloatBuffer.allocate(0);
  private int width;
  private int sourceLength;

  StepOutput(int vocabulary) {
    this.row = new float[vocabulary];
  }

  /** Returns the tensors to pin for a step of [sentences, width] prefixes. */
  Values pin(int sentences, int width, int sourceLength) {
    this.width = width;
    this.sourceLength = sourceLength;
    logProbabilities = sized(logProbabilities, sentences * width * row.length);
    attention = sized(attention, sentences * width * sourceLength);
    return new Values()
        .put(Ports.LOG_PROBABILITIES, logProbabilities.slice(), sentences, width, row.length)
        .put(Ports.ATTENTION, attention.slice(), sentences, width, sourceLength);
  }

  @Override
  public float[] logProbabilities(int sentence, int prefix) {
    logProbabilities.get((sentence * width + prefix) * row.length, row);
    return row;
  }

  @Override
  public float[] attention(int sentence, int prefix) {
    float[] weights = new float[sourceLength];
    attention.get((sentence * width + prefix) * sourceLength, weights);
    return weights;
  }

  private static FloatBuffer sized(FloatBuffer buffer, int floats) {
    FloatBuffer large =
        buffer.capacity() >= floats
            ? buffer
            : ByteBuffer.allocateDirect(floats * Float.BYTES)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
    return large.limit(floats);
  }
}
