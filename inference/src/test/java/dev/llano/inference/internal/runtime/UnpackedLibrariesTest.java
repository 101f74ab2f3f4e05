package dev.llano.inference.internal.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class UnpackedLibrariesTest {
  /** Starts ONNX Runtime, and exits. */
  public static void main(String[] unused) {
    Provider.CPU.resolve();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A loaded library cannot be deleted")
  void aRunLeavesNothingInTheTemporaryFolder(@TempDir Path temporary) throws Exception {
    Process run =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                getClass().getName())
            .redirectErrorStream(true)
            .start();
    byte[] output = run.getInputStream().readAllBytes();
    assertThat(output).asString().doesNotContain("Exception");
    assertThat(run.waitFor()).isZero();
    assertThat(temporary).isEmptyDirectory();
  }
}
