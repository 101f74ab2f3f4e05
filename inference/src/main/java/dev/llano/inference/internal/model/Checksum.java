package dev.llano.inference.internal.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32C;

/**
 * What a file of a model must hold.
 *
 * @param crc32c of the file's bytes and then the text of {@code sha256}, so that it vouches for
 *     both at a fifth of the cost; empty if the manifest has none
 */
public record Checksum(long bytes, String sha256, String crc32c) {
  private static final int BUFFER = 1 << 18;

  static Checksum of(Path file) throws IOException {
    String sha256 = sha256(file);
    return new Checksum(Files.size(file), sha256, crc32c(file, sha256));
  }

  /** Whether a file is as it was when this was taken, barring forgery. */
  boolean vouchesFor(Path file) throws IOException {
    return !crc32c.isEmpty() && crc32c.equals(crc32c(file, sha256));
  }

  /** Returns a file's SHA-256, in hexadecimal. */
  public static String sha256(Path file) throws IOException {
    return MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
  }

  private static String crc32c(Path file, String sha256) throws IOException {
    CRC32C crc = new CRC32C();
    ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER);
    try (ReadableByteChannel in = Files.newByteChannel(file)) {
      while (in.read(buffer.clear()) >= 0) {
        crc.update(buffer.flip());
      }
    }
    crc.update(sha256.getBytes(UTF_8));
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }
}
