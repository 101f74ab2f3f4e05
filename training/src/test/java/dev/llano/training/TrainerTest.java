package dev.llano.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.ReadabilityTranslator;
import dev.llano.TranslateOptions;
import dev.llano.Translation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a raw corpus to translations. */
class TrainerTest {
  private static final String SPANISH = "El médico compró la casa.";
  private static final String PLAIN = "The doctor bought the house.";
  private static final String GRAND = "The physician purchased the residence.";
  private static final String ENOUGH =
      "training.steps: 300\nrun: {validate_every: 150, checkpoint_every: 150}";
  private static final String FROZEN = "training: {steps: 1, learning_rate: 0}";

  @TempDir static Path folder;
  private static ToyRun tagged;

  @BeforeAll
  static void trainWithTags() throws IOException {
    tagged = ToyRun.in(folder, "tagged", ENOUGH);
    tagged.trainer().train();
  }

  @Test
  void aTagChangesTheWords() {
    assertThat(translations(tagged.output()))
        .containsOnlyKeys(Level.SIMPLE, Level.NEUTRAL, Level.COMPLEX)
        .containsEntry(Level.SIMPLE, PLAIN)
        .containsEntry(Level.COMPLEX, GRAND);
  }

  @Test
  void theDecoderChangesTheWordsAndEachIsValidatedByItself() throws IOException {
    Path model =
        ToyRun.in(folder, "decoders", ENOUGH, "levels.control: decoders").trainer().train().model();
    assertThat(translations(model)).isEqualTo(Map.of(Level.SIMPLE, PLAIN, Level.COMPLEX, GRAND));
    assertThat(model.resolve("learning-curve.html"))
        .content()
        .contains("<svg", "simple-decoder", "complex-decoder");
  }

  @Test
  void theCallersScorerDecidesWhatIsSimple() throws IOException {
    Trainer trainer = ToyRun.in(folder, "reversed", ENOUGH).trainer();
    assertThat(translations(trainer.scorer(text -> -text.length()).train().model()))
        .containsEntry(Level.SIMPLE, GRAND)
        .containsEntry(Level.COMPLEX, PLAIN);
  }

  @Test
  void newTagsStartAsTheEarlierRunsNearest() throws IOException {
    String five = "levels: {very_simple: 20, simple: 20, complex: 20, very_complex: 20}";
    ToyRun run = ToyRun.in(folder, "five", FROZEN, five, "start.from: tagged");
    assertThat(translations(run.trainer().train().model()))
        .hasSize(5)
        .containsEntry(Level.VERY_SIMPLE, PLAIN)
        .containsEntry(Level.VERY_COMPLEX, GRAND);
  }

  @Test
  void aBaselineHasOneLevelAndCanStartBothDecoders() throws IOException {
    ToyRun baseline = ToyRun.in(folder, "baseline", ENOUGH, "levels.control: none");
    Map<Level, String> neutral = translations(baseline.trainer().train().model());
    assertThat(neutral).containsOnlyKeys(Level.NEUTRAL);
    ToyRun twins =
        ToyRun.in(folder, "twins", FROZEN, "levels.control: decoders", "start.from: baseline");
    assertThat(translations(twins.trainer().train().model()).values())
        .hasSize(2)
        .allMatch(
            text ->
                text.matches("The (doctor|physician) (bought|purchased) the (house|residence)\\."));
  }

  @Test
  void attentionCoversTheTagAndTheEnglishPieces() {
    try (ReadabilityTranslator translator =
        ReadabilityTranslator.builder().model(tagged.output()).threads(1).build()) {
      TranslateOptions options = TranslateOptions.of(Level.SIMPLE).withAttention(true);
      Translation.Attention attention =
          translator.translate(SPANISH, options).sentences().get(0).attention().orElseThrow();
      assertThat(attention.source()).startsWith("el", "médico").endsWith("<level>", "</s>");
      assertThat(attention.target()).startsWith("the", "doctor", "bought");
    }
  }

  @Test
  void anEarlierRunMustExistAndHaveTheSameShape() throws IOException {
    ToyRun wider = ToyRun.in(folder, "wider", "model.width: 26", "start.from: tagged");
    assertThatThrownBy(wider.trainer()::train)
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("its model.width is 32, and this config's is 26");
    assertThatThrownBy(ToyRun.in(folder, "lost", "start.from: nowhere").trainer()::train)
        .isInstanceOf(LlanoException.class)
        .hasMessageContainingAll("Cannot start from", "nowhere");
    assertThat(wider.output()).doesNotExist();
  }

  @Test
  void neitherARunNorOtherFilesAreOverwritten() throws IOException {
    assertThatThrownBy(tagged.trainer()::train).hasMessageContaining("--resume");
    ToyRun run = ToyRun.in(folder, "occupied");
    Files.writeString(Files.createDirectory(run.output()).resolve("notes.txt"), "mine");
    assertThatThrownBy(run.trainer()::train)
        .hasMessageContaining("neither empty nor a training run");
    assertThat(run.output().toFile().list()).containsExactly("notes.txt");
  }

  @Test
  void aResumeNamesTheSettingThatChanged() throws IOException {
    Trainer other = ToyRun.in(folder, "other", "seed: 2").trainer();
    assertThatThrownBy(other.output(tagged.output()).resume(true)::train)
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("seed was 1, and is now 2");
  }

  private static Map<Level, String> translations(Path model) {
    Map<Level, String> texts = new EnumMap<>(Level.class);
    try (ReadabilityTranslator translator =
        ReadabilityTranslator.builder().model(model).threads(1).build()) {
      translator.levels().forEach(level -> texts.put(level, translator.translate(SPANISH, level)));
    }
    return texts;
  }
}
