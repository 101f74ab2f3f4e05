package dev.llano.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Opens an LSTM's model folder, checkpoint and prepared corpus that commit 75f3f7b wrote with
 * {@code llano train run.yaml --output run}. The expected values are that commit's.
 */
class StoredRecurrentRunTest {
  private static final Path STORED = Path.of("src/test/resources/dev/llano/training/format1-lstm");

  @TempDir Path scratch;

  @BeforeEach
  void copyTheRun() throws IOException {
    try (Stream<Path> files = Files.walk(STORED)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, scratch.resolve(STORED.relativize(file)));
      }
    }
  }

  @Test
  void itsModelFolderTranslatesAtEachLevel() {
    assertTranslates(scratch.resolve("run"));
  }

  @Test
  void itsCheckpointResumesOnItsPreparedCorpusAndLearnsTheSame() throws IOException {
    Trainer trainer = trainer("training.steps: 205", "run").resume(true);

    // A corpus prepared anew with this scorer would be empty.
    TrainingResult result = trainer.scorer(text -> Double.NaN).train();

    assertThat(result.bestStep()).isEqualTo(205);
    assertThat(result.perplexity()).isCloseTo(1.4500, within(0.002));
    assertTranslates(result.model());
  }

  @Test
  void itsWeightsStartAnotherRun() throws IOException {
    Trainer trainer = trainer("start.from: run\ntraining: {steps: 1, learning_rate: 0}", "later");

    assertTranslates(trainer.train().model());
  }

  @Test
  void itIsKnownToBeSpanishThoughItsSettingsDoNotSaySo() throws IOException {
    assertThatThrownBy(trainer("data.source_language: fr", "run").resume(true)::train)
        .hasMessageContaining("data.source_language was es, and is now fr");
    assertThatThrownBy(trainer("data.source_language: fr\nstart.from: run", "later")::train)
        .hasMessageContaining("its data.source_language is es, and this config's is fr");
  }

  private Trainer trainer(String keys, String output) throws IOException {
    Path config = Files.writeString(scratch.resolve("changed.yaml"), "base: run.yaml\n" + keys);
    return Trainer.of(config).output(scratch.resolve(output));
  }

  private static void assertTranslates(Path model) {
    String spanish = "El médico compró la casa.";
    try (ReadabilityTranslator translator =
        ReadabilityTranslator.builder().model(model).threads(1).build()) {
      assertThat(translator.translate(spanish, Level.SIMPLE))
          .isEqualTo("The doctor bought the house.");
      assertThat(translator.translate(spanish, Level.COMPLEX))
          .isEqualTo("The physician purchased the residence.");
    }
  }
}
