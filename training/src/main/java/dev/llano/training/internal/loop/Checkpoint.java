package dev.llano.training.internal.loop;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.io.ByteStreams;
import dev.llano.LlanoException;
import dev.llano.io.AtomicFile;
import dev.llano.training.internal.tensor.Scope;
import dev.llano.training.internal.tensor.Tensor;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;

/**
 * A run's state in one file, which is replaced whole or not at all. Big-endian:
 *
 * <pre>
 * 8 bytes    "LLANOCKP"
 * int        format version
 * int, bytes the {@link History}, as JSON
 * int, int   how many vectors, and their length
 * floats     the vectors of {@link Optimizer#state}
 * int        CRC-32C of all that precedes it
 * </pre>
 */
final class Checkpoint {
  private static final long MAGIC = 0x4c4c414e4f434b50L;
  private static final int VERSION = 1;
  private static final int SHORTEST = 28;
  private static final int CHUNK = 1 << 20;
  private static final JsonMapper JSON = new JsonMapper();

  private Checkpoint() {}

  static void write(Path path, History history, List<Tensor> vectors) throws IOException {
    try (AtomicFile file = AtomicFile.create(path)) {
      CheckedOutputStream checked = new CheckedOutputStream(file.stream(), new CRC32C());
      DataOutputStream out = new DataOutputStream(checked);
      byte[] json = JSON.writeValueAsBytes(history);
      int length = vectors.get(0).size(0);
      out.writeLong(MAGIC);
      out.writeInt(VERSION);
      out.writeInt(json.length);
      out.write(json);
      out.writeInt(vectors.size());
      out.writeInt(length);
      for (Tensor vector : vectors) {
        for (int from = 0; from < length; from += CHUNK) {
          try (Scope scope = new Scope()) {
            float[] values = vector.rows(from, Math.min(CHUNK, length - from)).toFloats();
            ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES);
            bytes.asFloatBuffer().put(values);
            out.write(bytes.array());
          }
        }
      }
      out.writeInt((int) checked.getChecksum().getValue());
      file.commit();
    }
  }

  /** Fills the vectors, once the whole file has proved sound. */
  static History read(Path path, List<Tensor> vectors) throws IOException {
    return read(path, vectors, true);
  }

  /** Reads the first vector alone, which is the weights whatever the optimizer. */
  static void readWeights(Path path, Tensor weights) throws IOException {
    read(path, List.of(weights), false);
  }

  private static History read(Path path, List<Tensor> vectors, boolean all) throws IOException {
    verify(path);
    try (DataInputStream in = new DataInputStream(Files.newInputStream(path))) {
      in.skipNBytes(Long.BYTES + Integer.BYTES);
      History history = JSON.readValue(in.readNBytes(in.readInt()), History.class);
      int count = in.readInt();
      int length = in.readInt();
      if ((all && count != vectors.size()) || length != vectors.get(0).size(0)) {
        throw new LlanoException(
            "%s is from another model: it has %d vectors of %d weights, and this one needs %d of %d"
                .formatted(path, count, length, vectors.size(), vectors.get(0).size(0)));
      }
      for (Tensor vector : vectors) {
        for (int from = 0; from < length; from += CHUNK) {
          float[] values = new float[Math.min(CHUNK, length - from)];
          ByteBuffer.wrap(in.readNBytes(values.length * Float.BYTES)).asFloatBuffer().get(values);
          try (Scope scope = new Scope()) {
            vector.rows(from, values.length).set(values);
          }
        }
      }
      return history;
    }
  }

  private static void verify(Path path) throws IOException {
    long size = Files.size(path);
    try (CheckedInputStream checked =
        new CheckedInputStream(Files.newInputStream(path), new CRC32C())) {
      DataInputStream in = new DataInputStream(checked);
      if (size < SHORTEST || in.readLong() != MAGIC) {
        throw new LlanoException(path + " is corrupt: it does not start like a checkpoint");
      }
      int version = in.readInt();
      if (version != VERSION) {
        throw new LlanoException(
            "%s is too %s: its format is %d, and this Llano reads %d. Resume with the Llano that wrote it"
                .formatted(path, version > VERSION ? "new" : "old", version, VERSION));
      }
      long body = size - Long.BYTES - 2 * Integer.BYTES;
      ByteStreams.limit(in, body).transferTo(OutputStream.nullOutputStream());
      int actual = (int) checked.getChecksum().getValue();
      int expected = in.readInt();
      if (actual != expected) {
        throw new LlanoException(
            "%s is corrupt: expected CRC %08x, found %08x".formatted(path, expected, actual));
      }
    }
  }
}
