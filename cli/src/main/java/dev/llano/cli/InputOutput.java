package dev.llano.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.llano.LlanoException;
import dev.llano.io.LineReader;
import dev.llano.io.OutputFile;
import dev.llano.io.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where a command's text comes from, and where its results go. */
final class InputOutput {
  private static final Path STANDARD_INPUT = Path.of("/dev/stdin");
  private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");

  @Parameters(paramLabel = "TEXT", description = "The text. Default: --input, or standard input.")
  List<String> words = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description = "Read the text from this file. translate also takes a folder.")
  @Nullable Path input;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write to this file, in UTF-8, whole or not at all.")
  @Nullable Path output;

  static InputOutput of(Path input, Path output) {
    InputOutput files = new InputOutput();
    files.input = input;
    files.output = output;
    return files;
  }

  /** Opens the text. Arguments are joined by spaces, and end a line. */
  LineReader open(Main main) {
    check(main);
    if (input != null) {
      return TextFiles.open(input);
    }
    if (words.isEmpty()) {
      return TextFiles.open(main.standardInput(), "standard input");
    }
    String text = String.join(" ", words);
    byte[] bytes = (text.endsWith("\n") ? text : text + "\n").getBytes(UTF_8);
    return TextFiles.open(new ByteArrayInputStream(bytes), "the text");
  }

  /** The size of the input in bytes, or -1 if it is no file. */
  long size(Main main) {
    Path from = source(main);
    return from != null && Files.isRegularFile(from) ? from.toFile().length() : -1;
  }

  private @Nullable Path source(Main main) {
    return input == null && words.isEmpty() && main.hasOwnStreams() ? STANDARD_INPUT : input;
  }

  private @Nullable Path target(Main main) {
    return output == null && main.hasOwnStreams() ? STANDARD_OUTPUT : output;
  }

  /** What is read and what is written, as far as they have paths. */
  List<Path> paths(Main main) {
    return Stream.concat(Stream.ofNullable(source(main)), Stream.ofNullable(target(main))).toList();
  }

  /** Refuses two inputs, and an output that would overwrite the input or be read as more of it. */
  void check(Main main) {
    checkArgument(words.isEmpty() || input == null, "Give TEXT or --input, not both");
    Path from = source(main);
    Path to = target(main);
    if (from != null && to != null) {
      OutputFile.checkDistinct(to, from);
    }
  }

  /** Runs {@code work}, which passes its results, line ends included, to the given consumer. */
  void write(CommandLine command, Consumer<Consumer<String>> work) {
    write(output, command, work);
  }

  /** The same for any file; null stands for standard output. */
  static void write(@Nullable Path file, CommandLine command, Consumer<Consumer<String>> work) {
    // Opening /dev/stdout anew would lose the shell's place in the file behind it.
    int descriptor = file == null ? 1 : OutputFile.descriptor(file).orElse(-1);
    if (file != null && descriptor != 1 && descriptor != 2) {
      OutputFile.write(file, work);
      return;
    }
    PrintWriter stream = descriptor == 1 ? command.getOut() : command.getErr();
    work.accept(
        text -> {
          stream.print(text);
          if (stream.checkError()) {
            throw new LlanoException(
                "Cannot write to " + (file == null ? "standard output" : file));
          }
        });
  }
}
