package dev.llano.training.internal.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.Level;
import dev.llano.LlanoException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainingConfigTest {
  private static final Path CONFIGS = Path.of("../configs");
  private static final CorpusSource CORPUS =
      new CorpusSource(List.of(Path.of("unread.tsv")), List.of(), List.of());

  @TempDir Path folder;

  @Test
  void thePapersRecipeIsThatOfItsSectionFive() {
    TrainingConfig paper = TrainingConfig.read(CONFIGS.resolve("paper.yaml"), CORPUS);
    assertThat(paper.model()).isEqualTo(new ModelConfig(500, 2, false, false, false, 0.3, 0));
    assertThat(paper.identity())
        .containsEntry("subwords.merges", "32000")
        .containsEntry("data.max_length", "100")
        .containsEntry("training.optimizer", "sgd")
        .containsEntry("training.batch_size", "64");
    assertThat(IntStream.of(1, 49_999, 50_000, 59_999, 60_000).mapToObj(paper.updates()::rateAt))
        .containsExactly(1.0, 1.0, 0.5, 0.5, 0.25);
  }

  @Test
  void thePapersRecipeShowsEveryKeyWithItsDefault() throws IOException {
    Path paper = CONFIGS.resolve("paper.yaml");
    TrainingConfig defaults = read("levels.control: tags");
    assertThat(TrainingConfig.read(paper, CORPUS)).isEqualTo(defaults);
    assertThat(paper)
        .content()
        .contains(
            defaults.identity().keySet().stream()
                .map(key -> key.substring(key.indexOf('.') + 1) + ":")
                .toList());
  }

  @ParameterizedTest
  @CsvSource({"toy, 3", "small, 3", "small-decoders, 2", "small-five, 5"})
  void everyShippedRecipeIsValid(String name, int levels) {
    assertThat(TrainingConfig.read(CONFIGS.resolve(name + ".yaml"), CORPUS).levels().levels())
        .hasSize(levels);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          training: {learnin_rate: 1} | unknown key training.learnin_rate. The nearest known key is training.learning_rate
          training: {dropout: 0.1}    | The nearest known key is model.dropout
          modle: {width: 8}           | The nearest known key is model.width
          model: {width: wide}        | model.width must be a whole number from 2 to 4096
          model: {dropout: 1}         | model.dropout must be a number from 0
          model: 3                    | model must be a section
          levels: {control: tag}      | one of [none, tags, decoders]
          levels: {control: tags, simple: 90} | add up to more than 100
          levels: {control: decoders, simple: 0} | at least two levels
          model: {width: 5, bidirectional: true} | must be even
          data: {source: a.es}        | as many files
          data: {source_language: french} | ISO 639-1 code
          data: {source_language: en} | other than English
          data: {target_language: de} | must be en
          {seed: 1, seed: 2}          | Duplicate field
          base: config.yaml           | not in a circle
          base: absent.yaml           | absent.yaml
          - 1                         | is not a training config
          """)
  void aMistakeIsNamed(String yaml, String message) {
    assertThatThrownBy(() -> read(yaml))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aConfigOverridesItsBaseAndPathsFollowTheFileThatGivesThem() throws IOException {
    Path base = Files.createDirectory(folder.resolve("sub")).resolve("base.yaml");
    Files.writeString(base, "{seed: 5, model.width: 8, subwords.codes: codes.txt}");
    TrainingConfig config = read("{base: sub/base.yaml, seed: 6}");
    assertThat(config.seed()).isEqualTo(6);
    assertThat(config.model().width()).isEqualTo(8);
    assertThat(config.data().codes()).isEqualTo(base.resolveSibling("codes.txt"));
    assertThat(config.levels().levels()).containsExactly(Level.NEUTRAL);
  }

  @Test
  void aLinearScheduleWarmsUpHoldsAndFalls() throws IOException {
    UpdateConfig updates =
        read("training: {decay: linear, warmup_steps: 2, decay_from: 4, steps: 7}").updates();
    assertThat(IntStream.rangeClosed(1, 7).mapToObj(updates::rateAt))
        .containsExactly(0.5, 1.0, 1.0, 1.0, 0.75, 0.5, 0.25);
  }

  private TrainingConfig read(String yaml) throws IOException {
    return TrainingConfig.read(Files.writeString(folder.resolve("config.yaml"), yaml), CORPUS);
  }
}
