package dev.llano.training.internal.data;

import com.google.common.base.Splitter;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Tokenized, scored pairs that wait in a temporary file, three lines each, for their subwords. */
final class TokenSpool implements Closeable {
  private static final Splitter TOKENS = Splitter.on(' ');

  private final Path file;
  private final Writer writer;
  private long size;

  record Pair(List<String> source, List<String> target, float score) {}

  interface Visitor {
    void visit(Pair pair, long number) throws IOException;
  }

  TokenSpool(Path file) throws IOException {
    this.file = file;
    writer = Files.newBufferedWriter(file);
  }

  void add(Pair pair) throws IOException {
    writer.append(String.join(" ", pair.source())).append('\n');
    writer.append(String.join(" ", pair.target())).append('\n');
    writer.append(Integer.toString(Float.floatToIntBits(pair.score()))).append('\n');
    size++;
  }

  long size() {
    return size;
  }

  void forEach(Visitor visitor) throws IOException {
    writer.flush();
    try (BufferedReader lines = Files.newBufferedReader(file)) {
      for (long number = 0; number < size; number++) {
        List<String> source = TOKENS.splitToList(lines.readLine());
        List<String> target = TOKENS.splitToList(lines.readLine());
        float score = Float.intBitsToFloat(Integer.parseInt(lines.readLine()));
        visitor.visit(new Pair(source, target, score), number);
      }
    }
  }

  @Override
  public void close() throws IOException {
    try {
      writer.close();
    } finally {
      Files.deleteIfExists(file);
    }
  }
}
