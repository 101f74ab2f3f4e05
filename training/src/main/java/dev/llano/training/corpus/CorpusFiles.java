package dev.llano.training.corpus;

import dev.llano.LlanoException;
import dev.llano.io.LineReader;
import dev.llano.io.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;

/** Opens text that may be in gzip, whatever its name. */
public final class CorpusFiles {
  private static final byte[] GZIP_MAGIC = {0x1f, (byte) 0x8b};

  private CorpusFiles() {}

  /** Opens a file to be read line by line. */
  public static LineReader open(Path file) {
    if (!Files.isRegularFile(file)) {
      if (Files.exists(file) && !Files.isDirectory(file)) {
        throw new LlanoException(
            "Cannot read " + file + ": a corpus is read more than once, so it cannot be a pipe");
      }
      return TextFiles.open(file); // fails with the cause
    }
    try {
      if (!isGzip(file)) {
        return TextFiles.open(file);
      }
      InputStream bytes = Files.newInputStream(file);
      try {
        return TextFiles.open(new GZIPInputStream(bytes, 1 << 16), file.toString());
      } catch (IOException e) {
        bytes.close();
        throw e;
      }
    } catch (IOException e) {
      throw new LlanoException("Cannot read " + file + ": " + e, e);
    }
  }

  private static boolean isGzip(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return Arrays.equals(in.readNBytes(GZIP_MAGIC.length), GZIP_MAGIC);
    }
  }
}
