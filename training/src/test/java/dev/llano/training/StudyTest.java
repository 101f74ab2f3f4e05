package dev.llano.training;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.LlanoException;
import dev.llano.training.evaluation.Measures;
import dev.llano.training.evaluation.TestSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs three models of the toy preset, from a shared start. */
class StudyTest {
  private static final Path PRESETS = Path.of("../configs/paper").toAbsolutePath();
  private static final TestSet TEST =
      TestSet.read(PRESETS.resolve("toy.es"), PRESETS.resolve("toy.en"));
  private static final String THREE =
      """
      base: '%1$s/toy.yaml'
      training: {steps: 20, learning_rate: 0.002}
      run: {device: cpu, checkpoint_every: 5}
      study:
        start: longer.yaml
        models: ['%1$s/models/baseline.yaml', '%1$s/models/tags-15-15.yaml',
                 '%1$s/models/decoders-15-15.yaml']
      """;

  @TempDir static Path folder;
  private static StudyResult unbroken;

  private static class Log implements TrainingListener {
    final List<String> notes = new ArrayList<>();
    int steps;

    @Override
    public void onStep(Progress progress) {
      steps++;
    }

    @Override
    public void onNote(String note) {
      notes.add(note);
    }

    long translated() {
      return notes.stream().filter(note -> note.startsWith("Translating")).count();
    }
  }

  @BeforeAll
  static void runUnbroken() throws IOException {
    Files.writeString(folder.resolve("three.yaml"), THREE.formatted(PRESETS));
    Files.writeString(folder.resolve("longer.yaml"), "training: {steps: 200, learning_rate: 0.01}");
    unbroken = study("unbroken", "").run(TEST);
  }

  @Test
  void eachLevelIsMeasuredAgainstTheBaselineAndSetBesideThePaper() {
    assertThat(unbroken.evaluations().keySet())
        .containsExactly("baseline", "tags-15-15", "decoders-15-15");
    assertThat(unbroken.table().replaceAll(" +", " ").replaceAll("(?<=\\| )[+<-]?\\d+\\.\\d+", "N"))
        .contains(
            "| reference | - | N (8.11) | - | - | N (9.49) | N (59.83) | - |\n",
            "| baseline | neutral | N (7.92) | - | - | N (9.36) | N (61.11) | N (27.38) |\n",
            "| tags-15-15 | neutral | N | N | N | N | N | N |\n",
            "| decoders-15-15 | simple | N (5.93) | N (-1.99) | N | N (7.30) | N (74.24) | N (20.85) |\n",
            "In brackets: Marchisio et al. 2019");
    List<Measures> tags = requireNonNull(unbroken.evaluations().get("tags-15-15")).levels();
    Measures baseline = requireNonNull(unbroken.evaluations().get("baseline")).levels().get(1);
    assertThat(tags)
        .map(Measures::name)
        .containsExactly("baseline", "simple", "neutral", "complex");
    assertThat(tags.get(0).daleChall().mean()).isEqualTo(baseline.daleChall().mean());
    assertThat(tags.get(1).daleChall().shift()).isLessThan(tags.get(3).daleChall().shift());
  }

  @Test
  void aStoppedStudyGoesOnFromItsCheckpointToTheSameTable() throws IOException {
    Log stopping =
        new Log() {
          @Override
          public void onStep(Progress progress) {
            if (++steps == 200 + 20 + 12) {
              throw new CancellationException();
            }
          }
        };
    Study study = study("stopped", "");
    assertThatThrownBy(() -> study.listener(stopping).run(TEST))
        .isInstanceOf(CancellationException.class);
    assertThat(folder.resolve("stopped/results.md"))
        .content()
        .contains("| baseline")
        .doesNotContain("| tags");
    assertThatThrownBy(() -> study.run(TEST)).hasMessageContaining("--resume");

    Log log = new Log();
    assertThat(study.listener(log).resume(true).run(TEST).table()).isEqualTo(unbroken.table());
    assertThat(unbroken.table()).isEqualTo(Files.readString(folder.resolve("stopped/results.md")));
    assertThat(log.steps).isEqualTo(10 + 20);
    assertThat(log.translated()).isEqualTo(2);

    Log longer = new Log();
    study("stopped", "training.steps: 21").listener(longer).resume(true).run(TEST);
    assertThat(longer.steps).isEqualTo(3);
    assertThat(longer.translated())
        .isPositive()
        .isEqualTo(longer.notes.stream().filter(note -> note.contains("model saved")).count());
  }

  @Test
  void anotherTestSetIsTranslatedWithNoTraining() throws IOException {
    TestSet other =
        new TestSet(List.of("El jefe vio la casa."), List.of("The boss saw the house."));
    Log log = new Log();
    study("unbroken", "").listener(log).resume(true).run(other);
    assertThat(log.steps).isZero();
    assertThat(log.translated()).isEqualTo(3);

    assertThat(study("unbroken", "").listener(log).resume(true).run(TEST).table())
        .isEqualTo(unbroken.table());
    assertThat(log.translated()).isEqualTo(3);
  }

  @Test
  void aSampleOfTheTestSetIsEvenlySpacedAndDeclared() throws IOException {
    TestSet ends =
        new TestSet(
            List.of(TEST.sources().get(0), TEST.sources().get(8)),
            List.of(TEST.references().get(0), TEST.references().get(8)));
    String expected = study("unbroken", "").resume(true).run(ends).table();

    assertThat(study("unbroken", "study.test_lines: 2").resume(true).run(TEST).table())
        .contains("2 of the test set's 16 lines")
        .startsWith(expected.substring(0, expected.indexOf("Measured")));
  }

  @Test
  void aFolderOfOtherFilesIsLeftAlone() throws IOException {
    Path mine = Files.createDirectory(folder.resolve("mine")).resolve("results.md");
    Files.writeString(mine, "mine");
    assertThatThrownBy(() -> study("mine", "").resume(true).run(TEST))
        .hasMessageContaining("neither empty nor this study's");
    assertThat(mine).hasContent("mine");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          study.modles: []                     | The nearest known key is study.models
          study.models: []                     | must list the configs
          study.models: [longer.yaml]          | the first of study.models is the baseline
          study.models: [absent.yaml]          | absent.yaml
          study.models: [a/one.yaml, one.yaml] | a name of its own
          study.published.baseline.easy.bleu: 1 | must name a model, a level
          model.widht: 8                       | The nearest known key is model.width
          run.max_minutes: 5                   | compares finished models
          run.processes: 2                     | one process
          start.from: elsewhere                | Give one of them
          study.start: wider.yaml              | its model.width is 40
          """)
  void aMistakeIsNamedBeforeAnythingIsTrained(String keys, String message) throws IOException {
    Files.writeString(folder.resolve("wider.yaml"), "model.width: 40");
    assertThatThrownBy(() -> study("mistaken", keys).run(TEST))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining(message);
    assertThat(folder.resolve("mistaken")).doesNotExist();
  }

  private static Study study(String name, String keys) throws IOException {
    Path config = Files.writeString(folder.resolve(name + ".yaml"), "base: three.yaml\n" + keys);
    return Study.of(config).output(folder.resolve(name));
  }
}
