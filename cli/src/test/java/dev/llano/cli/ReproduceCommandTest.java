package dev.llano.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.LINUX, architectures = "aarch64", disabledReason = "It has no libtorch")
class ReproduceCommandTest {
  private static final Path PRESETS = Path.of("../configs/paper").toAbsolutePath();

  @TempDir Path folder;

  @Test
  void everyModelOfThePaperIsTrainedAndTabulated() throws IOException {
    Path config = folder.resolve("brief.yaml");
    Files.writeString(
        config,
        "base: '%s'\ntraining.steps: 2\nrun.device: cpu".formatted(PRESETS.resolve("toy.yaml")));
    Path source = Files.writeString(folder.resolve("test.es"), "El jefe vio la casa.\n");
    Path reference = Files.writeString(folder.resolve("test.en"), "The boss saw the house.\n");
    Path output = folder.resolve("study");

    Outcome outcome =
        Outcome.of(
            "reproduce", config, "--source", source, "--reference", reference, "--output", output);

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.err()).contains("Model 12 of 12: five-levels");
    assertThat(output.resolve("results.md")).hasContent(outcome.out());
    // The reference and the baseline, two levels of each of ten splits, and the five levels.
    assertThat(outcome.out().lines().filter(row -> row.matches("\\|.*\\(\\d.*"))).hasSize(27);
  }
}
