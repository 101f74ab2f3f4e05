package dev.llano.inference.internal.importer;

import ai.onnxruntime.platform.Fp16Conversions;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.primitives.Ints;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelException.Problem;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A {@code .safetensors} file: a little-endian 64-bit length, that many bytes of JSON giving each
 * tensor's {@code dtype}, {@code shape} and {@code data_offsets}, and then the data.
 */
final class SafetensorsFile implements Tensors {
  private static final int MAX_HEADER = 16 << 20;
  private static final int CHUNK = 1 << 18;

  private final Path file;
  private final FileChannel channel;
  private final JsonNode header;
  private final long data;

  SafetensorsFile(Path file) throws IOException {
    this.file = file;
    this.channel = FileChannel.open(file);
    try {
      long length = bytes(0, Long.BYTES).getLong();
      if (length < 2 || length > Math.min(MAX_HEADER, channel.size())) {
        throw corrupt("its header claims " + length + " bytes");
      }
      this.header = parse(bytes(Long.BYTES, (int) length).array());
      this.data = Long.BYTES + length;
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  JsonNode header() {
    return header;
  }

  @Override
  public boolean contains(String name) {
    return header.has(name);
  }

  @Override
  public float[] read(String name, int... shape) {
    JsonNode entry = header.get(name);
    if (entry == null) {
      throw corrupt("it has no tensor " + name);
    }
    List<Integer> found = new ArrayList<>();
    entry.path("shape").forEach(size -> found.add(size.asInt()));
    if (!found.equals(Ints.asList(shape))) {
      throw corrupt(name + " should have the shape " + Ints.asList(shape) + ", not " + found);
    }
    String type = entry.path("dtype").asText();
    int width =
        switch (type) {
          case "F32" -> Float.BYTES;
          case "F16", "BF16" -> Short.BYTES;
          default ->
              throw new ModelException(
                  Problem.UNSUPPORTED,
                  file + " holds " + name + " as " + type + "; Llano reads F32, F16 and BF16.");
        };
    long count = found.stream().mapToLong(size -> size).reduce(1, Math::multiplyExact);
    long from = entry.path("data_offsets").path(0).asLong(-1);
    long to = entry.path("data_offsets").path(1).asLong(-1);
    try {
      if (from < 0 || to - from != count * width || to > channel.size() - data) {
        throw corrupt(name + " does not lie within its " + channel.size() + " bytes");
      }
      float[] values = new float[Math.toIntExact(count)];
      for (int done = 0; done < values.length; done += CHUNK) {
        int size = Math.min(CHUNK, values.length - done);
        decode(type, bytes(data + from + (long) done * width, size * width), values, done, size);
      }
      return values;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  static void decode(String type, ByteBuffer bytes, float[] values, int from, int count) {
    if (type.equals("F32")) {
      bytes.asFloatBuffer().get(values, from, count);
      return;
    }
    boolean half = type.equals("F16");
    for (int i = from; i < from + count; i++) {
      short bits = bytes.getShort();
      values[i] = half ? Fp16Conversions.fp16ToFloat(bits) : Fp16Conversions.bf16ToFloat(bits);
    }
  }

  private JsonNode parse(byte[] json) throws IOException {
    try {
      return new ObjectMapper().readTree(json);
    } catch (JacksonException | CharConversionException e) {
      throw corrupt("its header is not JSON");
    }
  }

  private ByteBuffer bytes(long position, int length) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    while (bytes.hasRemaining()) {
      if (channel.read(bytes, position + bytes.position()) < 0) {
        throw corrupt("it ends early, after " + channel.size() + " bytes");
      }
    }
    return bytes.flip();
  }

  private ModelException corrupt(String how) {
    return new ModelException(
        Problem.CORRUPT, file + " is damaged: " + how + ". Download or save it again.");
  }
}
