package dev.llano.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code --output}, through {@code score}, which needs no model. */
@DisabledOnOs(OS.WINDOWS)
class OutputTest {
  private static final String OLD = "The old text.\n";

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writeFile() throws IOException {
    file = Files.writeString(folder.resolve("file.txt"), OLD);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 1000})
  void anExistingFileStaysTheSameFile(int copies) throws IOException {
    Files.writeString(file, OLD.repeat(copies));
    Path hard = Files.createLink(folder.resolve("hard"), file);
    Path soft = Files.createSymbolicLink(folder.resolve("soft"), file);
    Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
    assertThat(Outcome.of("score", "--output", soft, "Go.").status()).isZero();
    assertThat(Files.readAttributes(file, BasicFileAttributes.class).fileKey()).isEqualTo(key);
    assertThat(Files.readString(hard)).isEqualTo(Outcome.of("score", "Go.").out());
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("file.txt", "hard", "soft");
  }

  @Test
  void aFailedRunLeavesTheFileAsItWas() {
    byte[] input = {'G', 'o', ' ', 'o', 'n', '.', '\n', 'a', 0, 'b', '\n'};
    assertThat(Outcome.withInput(input, "score", "--lines", "--output", file).status()).isOne();
    assertThat(file).hasContent(OLD);
  }

  @Test
  void aReadOnlyFileIsRefused() throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
    assertThat(Outcome.of("score", "--output", file, "Go.").err()).contains("read-only");
    assertThat(file).hasContent(OLD);
  }

  @Test
  void aDanglingLinkIsRefused() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("missing"));
    assertThat(Outcome.of("score", "--output", link, "Go.").status()).isOne();
    assertThat(link).isSymbolicLink();
  }

  @Test
  void noFileThatIsReadIsOverwritten() throws IOException {
    Path alias = Files.createLink(folder.resolve("alias"), file);
    for (Outcome outcome :
        List.of(
            Outcome.of("score", "--input", file, "--output", alias),
            Outcome.of("translate", "--glossary", file, "--output", file, "Hola"),
            Outcome.of("evaluate", "--source", file, "--reference", file, "--report", file))) {
      assertThat(outcome.status()).isOne();
      assertThat(outcome.err()).contains("the same file");
    }
    assertThat(file).hasContent(OLD);
  }

  @Test
  void whatTheShellOpenedIsNotOverwritten() throws Exception {
    String script =
        """
        "$@" --output /dev/stdout Go. >>"$0" && "$@" --output /dev/fd/3 Go. 3>>"$0" &&
          ! "$@" --output "$0" <"$0"
        """;
    List<String> command = new ArrayList<>(List.of("sh", "-c", script, file.toString()));
    command.add(String.join(File.separator, System.getProperty("java.home"), "bin", "java"));
    command.addAll(
        List.of("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(Main.class.getName(), "score"));
    assertThat(new ProcessBuilder(command).redirectError(Redirect.DISCARD).start().waitFor())
        .isZero();
    assertThat(Files.readString(file)).isEqualTo(OLD + Outcome.of("score", "Go.").out().repeat(2));
  }
}
