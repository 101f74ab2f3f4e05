package dev.llano.training.internal.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.Level;
import dev.llano.training.internal.config.StudyConfig.Member;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The presets in {@code configs/paper}. */
class StudyConfigTest {
  private static final Path PRESETS = Path.of("../configs/paper");
  private static final CorpusSource CORPUS =
      new CorpusSource(List.of(Path.of("unread.tsv")), List.of(), List.of());

  @ParameterizedTest
  @CsvSource({
    "full, 12",
    "small, 12",
    "toy, 12",
    "subtitles-europarl, 3",
    "subtitles, 1",
    "europarl, 1"
  })
  void everyPublishedFigureHasAModelAndALevelToStandBeside(String preset, int models) {
    StudyConfig study = read(preset);
    List<String> rows = new ArrayList<>(List.of("reference"));
    for (Member model : study.models()) {
      for (Level level : model.config().levels().levels()) {
        rows.add(model.name() + "." + level.name().toLowerCase(Locale.ROOT).replace('_', '-'));
      }
    }
    assertThat(study.models()).hasSize(models);
    assertThat(study.published().figures().keySet())
        .isNotEmpty()
        .map(key -> key.substring(0, key.lastIndexOf('.')))
        .isSubsetOf(rows);
  }

  @ParameterizedTest
  @ValueSource(strings = {"full", "small", "toy", "subtitles-europarl"})
  void aSplitIsWhatItsNameSaysInEveryPreset(String preset) {
    for (Member model : read(preset).models()) {
      LevelConfig levels = model.config().levels();
      String split =
          "%s-%d-%d%s"
              .formatted(
                  levels.control().name().toLowerCase(Locale.ROOT),
                  Math.round(levels.share(Level.SIMPLE)),
                  Math.round(levels.share(Level.COMPLEX)),
                  levels.oversample() == 1 ? "" : "-oversampled");
      assertThat(split)
          .isEqualTo(
              switch (model.name()) {
                case "baseline" -> "none-0-0";
                case "five-levels" -> "tags-20-20";
                default -> model.name();
              });
    }
  }

  @Test
  void aModelsOwnFileTrainsAsItDoesInTheFullStudy() {
    for (Member model : read("full").models()) {
      assertThat(TrainingConfig.read(PRESETS.resolve("models/" + model.name() + ".yaml"), CORPUS))
          .isEqualTo(model.config());
    }
  }

  @Test
  void theSmallStudyStartsFromTheSmallRecipe() {
    TrainingConfig small = TrainingConfig.read(PRESETS.resolve("../small.yaml"), CORPUS);
    assertThat(read("small").start()).isEqualTo(new Member("start", small));
  }

  @Test
  void aStudyIsNotTakenForOneModel() {
    assertThatThrownBy(() -> TrainingConfig.read(PRESETS.resolve("full.yaml"), CORPUS))
        .hasMessageContaining("llano reproduce");
  }

  private static StudyConfig read(String preset) {
    return StudyConfig.read(PRESETS.resolve(preset + ".yaml"), CORPUS);
  }
}
