package dev.llano.inference.internal.graph;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * ONNX external data: little-endian tensors, each starting on a 4,096-byte boundary so that it can
 * be mapped. Only the graphs say where each one is. Several graphs may share a file.
 */
public final class WeightFile implements Closeable {
  private static final int ALIGNMENT = 4096;
  private static final int CHUNK = 1 << 18;

  private final String name;
  private final FileChannel channel;
  private long end;

  /** Where a tensor lies. */
  public record Span(String file, long offset, long length) {}

  /** Creates the file, which must lie in the same folder as its graphs. */
  public WeightFile(Path file) throws IOException {
    this.name = file.getFileName().toString();
    this.channel = FileChannel.open(file, CREATE_NEW, WRITE);
  }

  /** Appends a tensor of bytes. */
  public Span append(byte[] values) {
    long start = align();
    for (int from = 0; from < values.length; from += CHUNK) {
      write(ByteBuffer.wrap(values, from, Math.min(CHUNK, values.length - from)));
    }
    return new Span(name, start, end - start);
  }

  /** Appends a tensor of floats. */
  public Span append(float[] values) {
    long start = align();
    for (int from = 0; from < values.length; from += CHUNK) {
      int count = Math.min(CHUNK, values.length - from);
      ByteBuffer bytes = ByteBuffer.allocate(count * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
      bytes.asFloatBuffer().put(values, from, count);
      write(bytes);
    }
    return new Span(name, start, end - start);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private long align() {
    end = (end + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return end;
  }

  private void write(ByteBuffer bytes) {
    try {
      while (bytes.hasRemaining()) {
        end += channel.write(bytes, end);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + name + ": " + e.getMessage(), e);
    }
  }
}
