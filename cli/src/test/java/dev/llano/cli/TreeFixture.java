package dev.llano.cli;

import dev.llano.inference.internal.TinyCheckpoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The model has random weights, so the files hold words that the phrase book translates. */
abstract class TreeFixture {
  static final String FRENCH = "Je voudrais réserver une chambre pour deux personnes.";

  static Path model;

  @TempDir Path scratch;
  Path in;
  Path out;

  @BeforeAll
  static void importModel(@TempDir Path folder) throws IOException {
    model = TinyCheckpoint.model(folder, true).path();
  }

  @BeforeEach
  void nameFolders() {
    in = scratch.resolve("es");
    out = scratch.resolve("en");
  }

  /** Writes a file of the input folder. */
  Path put(String name, String text) throws IOException {
    Path file = in.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  static Outcome translate(Object... arguments) {
    return Outcome.of(
        Stream.concat(Stream.of("translate", "--model", model), Stream.of(arguments)).toArray());
  }

  Outcome translateTree(Object... arguments) {
    return translate(
        Stream.concat(Stream.of("--input", in, "--output", out), Stream.of(arguments)).toArray());
  }

  static Map<String, String> contents(Path folder) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    }
    return files;
  }
}
