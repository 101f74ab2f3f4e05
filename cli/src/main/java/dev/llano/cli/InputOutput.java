package dev.llano.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.llano.LlanoException;
import dev.llano.internal.io.AtomicFile;
import dev.llano.internal.io.LineReader;
import dev.llano.internal.io.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where a command's text comes from, and where its results go. */
final class InputOutput {
  @Parameters(paramLabel = "TEXT", description = "The text. Default: --input, or standard input.")
  List<String> words = new ArrayList<>();

  @Option(names = "--input", paramLabel = "FILE", description = "Read the text from this file.")
  @Nullable Path input;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write to this file, in UTF-8, whole or not at all.")
  @Nullable Path output;

  /** Opens the text. Arguments are joined by spaces, and end a line. */
  LineReader open(InputStream standardInput) {
    checkArgument(words.isEmpty() || input == null, "Give TEXT or --input, not both");
    if (input != null) {
      return TextFiles.open(input);
    }
    if (words.isEmpty()) {
      return TextFiles.open(standardInput, "standard input");
    }
    String text = String.join(" ", words);
    byte[] bytes = (text.endsWith("\n") ? text : text + "\n").getBytes(UTF_8);
    return TextFiles.open(new ByteArrayInputStream(bytes), "the text");
  }

  /** Runs {@code work}, which passes its results, line ends included, to the given consumer. */
  void write(PrintWriter standardOutput, Consumer<Consumer<String>> work) {
    if (output == null) {
      work.accept(
          text -> {
            standardOutput.print(text);
            if (standardOutput.checkError()) {
              throw new LlanoException("Cannot write to standard output");
            }
          });
      return;
    }
    try (AtomicFile file = AtomicFile.create(output)) {
      Runtime.getRuntime().addShutdownHook(new Thread(file::close));
      work.accept(file::write);
      file.commit();
    }
  }
}
