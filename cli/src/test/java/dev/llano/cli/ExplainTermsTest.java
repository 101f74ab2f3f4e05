package dev.llano.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.inference.internal.TinyCheckpoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The phrase book translates the one word here, so the model's random weights do not matter. */
class ExplainTermsTest {
  private static final String GLOSSED = "Password (a secret word).\n";

  @TempDir Path scratch;
  private String model;
  private Path terms;

  @BeforeEach
  void writeFiles() throws IOException {
    model = "--model=" + TinyCheckpoint.model(scratch, true).path();
    terms = Files.writeString(scratch.resolve("terms.tsv"), "password\ta secret word\n");
  }

  private static byte[] lines(int count) {
    return "Contraseña.\n".repeat(count).getBytes(UTF_8);
  }

  @Test
  void aStreamOfManyBatchesExplainsATermOnce() {
    assertThat(Outcome.withInput(lines(1000), "translate", model, "--explanations", terms).out())
        .isEqualTo(GLOSSED + "Password.\n".repeat(999));
  }

  @Test
  void eachLineAloneHasItsOwnFirstUse() {
    assertThat(
            Outcome.withInput(
                    lines(300),
                    "translate",
                    model,
                    "--lines",
                    "--explain-terms",
                    "--explanations",
                    terms)
                .out())
        .isEqualTo(GLOSSED.repeat(300));
  }

  @Test
  void theOutputCannotReplaceTheGlosses() {
    assertThat(
            Outcome.withInput(
                    lines(1), "translate", model, "--explanations", terms, "--output", terms)
                .status())
        .isNotZero();
    assertThat(terms).hasContent("password\ta secret word\n");
  }
}
