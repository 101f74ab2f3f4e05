package dev.llano;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Ints;
import dev.llano.inference.internal.TinyMarian;
import dev.llano.inference.internal.importer.WeightType;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.internal.assist.Aids;
import dev.llano.internal.assist.EncodedSentence;
import dev.llano.internal.engine.Codec;
import dev.llano.internal.engine.Engine;
import dev.llano.internal.engine.EngineSettings;
import dev.llano.internal.store.ModelStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarianModelTest {
  @TempDir Path home;

  private Path checkpoint(String name, String source, String target) throws IOException {
    Path folder = TinyMarian.write(home.resolve(name), "model.safetensors");
    if (!source.isEmpty()) {
      Files.writeString(
          folder.resolve("tokenizer_config.json"),
          "{\"source_lang\": \"%s\", \"target_lang\": \"%s\"}".formatted(source, target));
    }
    return folder;
  }

  private ModelFolder imported(Path checkpoint) {
    return new ModelStore(home.resolve("cache"), true, (file, done, total) -> {})
        .open(checkpoint.toString(), WeightType.FP32);
  }

  @ParameterizedTest
  @CsvSource({
    "tuned, fra, fr",
    "opus-mt-es-en, pt_BR, pt",
    "opus-mt-de-en, '', de",
    "opus-mt-tc-big-it-en, '', it",
    "opus-mt-ROMANCE-en, '', mul",
    "unnamed, '', es"
  })
  void anImportRecordsItsSourceLanguage(String name, String stated, String code)
      throws IOException {
    assertThat(imported(checkpoint(name, stated, "eng")).manifest().sourceLanguage())
        .isEqualTo(code);
  }

  @Test
  void aModelIntoAnotherLanguageIsRefused() throws IOException {
    Path checkpoint = checkpoint("tuned", "en", "es");
    assertThatThrownBy(() -> imported(checkpoint))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("translates into 'es'");
  }

  @Test
  void frenchReachesAFrenchModelAtEveryLevel() throws IOException {
    Path folder = imported(checkpoint("opus-mt-fr-en", "", "")).path();
    try (ReadabilityTranslator translator =
        ReadabilityTranslator.builder().model(folder).threads(1).build()) {
      String french = "nous avons perdu nos clefs";
      Map<Level, Translation> all =
          translator.translateAtAllLevels(
              french, TranslateOptions.of(Level.NEUTRAL).withAttention(true));
      assertThat(all).hasSize(5);
      // Its weights are random, so only its attention shows that it read the sentence.
      assertThat(all.values())
          .allSatisfy(it -> assertThat(it.sentences().get(0).attention()).isPresent());
    }
  }

  @Test
  void aSpanishModelIsGivenItsTokenizersIdsAndNothingElse() throws IOException {
    Path folder = imported(checkpoint("opus-mt-es-en", "", "")).path();
    try (Engine engine =
        Engine.open(ModelFolder.open(folder), EngineSettings.of(Device.CPU, 1, 4))) {
      Codec codec = engine.codec();
      String spanish = "xq no vienes a las dos";
      EncodedSentence encoded =
          new Aids(codec)
              .encode(
                  spanish,
                  List.of("Ana come."),
                  List.of(),
                  requireNonNull(codec.manifest().levels().get("NEUTRAL")));
      assertThat(encoded.input().ids().toArray())
          .containsExactly(
              Ints.concat(codec.tokenizer().encode(spanish), new int[] {codec.tokens().end()}));
      assertThat(encoded.evidence().expectations()).isEmpty();
    }
  }
}
