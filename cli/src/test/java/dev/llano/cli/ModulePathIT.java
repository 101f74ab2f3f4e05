package dev.llano.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the command as a module, which resolves every module of Llano. */
class ModulePathIT extends TreeFixture {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void translatesAWordFile(boolean okapiOnClassPath) throws Exception {
    Map<Boolean, String> onClassPath =
        Stream.of(
                Files.readString(Path.of("target/runtime-jars.txt")).split(File.pathSeparator, -1))
            .collect(
                partitioningBy(
                    jar -> okapiOnClassPath && jar.contains("okapi-"),
                    joining(File.pathSeparator)));
    Path letter = scratch.resolve("letter.docx");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--module-path=target/classes" + File.pathSeparator + onClassPath.get(false),
                "-cp",
                onClassPath.get(true),
                "--module=dev.llano.cli/dev.llano.cli.Main",
                "translate",
                "--verbose",
                "--model=" + model,
                "--input=" + DocumentFilesTest.letter(scratch),
                "--output=" + letter)
            .redirectErrorStream(true)
            .start();
    try {
      String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertThat(process.waitFor()).as(printed).isZero();
    } finally {
      process.destroy();
    }
    try (FileSystem zip = FileSystems.newFileSystem(letter)) {
      assertThat(Files.readString(zip.getPath("word/document.xml"))).contains(">Save<");
    }
  }
}
