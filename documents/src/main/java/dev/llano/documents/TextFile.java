package dev.llano.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.llano.io.LineReader;
import dev.llano.io.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A text file in which ranges are replaced. All else comes back character for character. */
final class TextFile {
  static final int MAX_BYTES = 16 << 20;

  private record Edit(int start, int end, String text) {}

  final String text;

  /** Whether the file had a byte order mark, which {@link #text} lacks. */
  final boolean marked;

  /** Whether the file showed itself to be UTF-8, and not merely ASCII. */
  final boolean utf8;

  private final List<Edit> edits = new ArrayList<>();

  private TextFile(LineReader reader) {
    this.text = reader.readAll(MAX_BYTES);
    this.marked = reader.isMarked();
    this.utf8 = reader.isUtf8();
  }

  static TextFile read(Path file) throws IOException {
    return read(file, reader -> {});
  }

  /** {@code prepare} may declare an encoding. */
  static TextFile read(Path file, Consumer<LineReader> prepare) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new FaultyFileException("it is over the limit of 16 MiB: translate it in parts");
    }
    try (LineReader reader = TextFiles.open(file)) {
      prepare.accept(reader);
      return new TextFile(reader);
    }
  }

  String lineEnd() {
    return text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
  }

  /** Ranges do not overlap. Insertions at one place keep their order. */
  void replace(int start, int end, String replacement) {
    edits.add(new Edit(start, end, replacement));
  }

  /** Returns a document that is written in UTF-8, with a byte order mark if the source had one. */
  Document document(List<Unit> units) {
    return document(units, edited -> marked ? '\uFEFF' + edited : edited);
  }

  /** Returns a document whose edited text goes through {@code finish}, and is written in UTF-8. */
  Document document(List<Unit> units, UnaryOperator<String> finish) {
    return new Document(units, List.of(), out -> out.write(finish.apply(edited()).getBytes(UTF_8)));
  }

  private String edited() {
    edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end));
    StringBuilder out = new StringBuilder();
    int done = 0;
    for (Edit edit : edits) {
      out.append(text, done, edit.start).append(edit.text);
      done = edit.end;
    }
    return out.append(text, done, text.length()).toString();
  }
}
