package dev.llano.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import dev.llano.inference.internal.TinyCheckpoint;
import dev.llano.inference.internal.importer.Adapter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens a model folder, an adapter and a checkpoint that commit 75f3f7b wrote. */
class StoredAdapterRunTest {
  private static final Path STORED = Path.of("src/test/resources/dev/llano/training/format1");

  @TempDir Path scratch;

  @BeforeEach
  void copyTheRun() throws IOException {
    TinyCheckpoint.write(scratch.resolve("checkpoint"));
    try (Stream<Path> files = Files.walk(STORED)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, scratch.resolve(STORED.relativize(file)));
      }
    }
  }

  @Test
  void itsModelFolderTranslatesWithSentencesBefore() {
    assertThat(translate(scratch.resolve("run"))).isEqualTo("house\n\nhouse");
  }

  @Test
  void itsCheckpointResumesWithTheHintsThatItBeganWith() throws IOException {
    TrainingResult result = trainer("steps: 44", "", "run").resume(true).train();

    assertThat(result.steps()).isEqualTo(44);
    assertThat(Adapter.read(result.model().resolve(Adapter.FILE)).hintFormat()).isEqualTo(1);
    assertThat(translate(result.model())).isEqualTo("house\n\nhouse");
  }

  @Test
  void itsAdapterStartsARunWithTheCurrentHints() throws IOException {
    Path model =
        trainer("steps: 1, warmup_steps: 1000", "start.from: run", "later").train().model();

    assertThat(Adapter.read(model.resolve(Adapter.FILE)).hintFormat())
        .isEqualTo(Adapter.HINT_FORMAT);
    assertThat(translate(model)).isEqualTo("house\n\nhouse");
  }

  private Trainer trainer(String steps, String more, String output) throws IOException {
    Path config = scratch.resolve("run.yaml");
    Files.writeString(config, Files.readString(config).replace("steps: 40", steps) + more);
    return Trainer.of(config).corpus(scratch.resolve("corpus.tsv")).output(scratch.resolve(output));
  }

  private static String translate(Path model) {
    try (ReadabilityTranslator translator =
        ReadabilityTranslator.builder().model(model).threads(1).build()) {
      return translator.translate("mi casa\n\nuna casa", Level.NEUTRAL);
    }
  }
}
