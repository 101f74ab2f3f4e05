package dev.llano.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import dev.llano.bpe.BpeTokenizer;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.training.corpus.ParallelCorpus;
import dev.llano.training.corpus.SentencePair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Trains from French. */
class SourceLanguageTest {
  private static final String PAIRS =
      """
      L'homme boit de l'eau.\tThe man drinks water.
      L'enfant voit l'oiseau.\tThe child sees the bird.
      L'homme voit l'enfant.\tThe man sees the child.
      L'oiseau boit de l'eau.\tThe bird drinks water.
      """;

  @TempDir static Path folder;
  private static Path model;

  @BeforeAll
  static void train() throws IOException {
    Path corpus = Files.writeString(folder.resolve("french.tsv"), PAIRS.repeat(10));
    String keys = "data.source_language: fr\nlevels.control: none\ntraining.steps: 60";
    model = ToyRun.in(folder, "french", keys).trainer().corpus(corpus).train().model();
  }

  @Test
  void theManifestRecordsTheLanguage() throws IOException {
    assertThat(ModelFolder.open(model).manifest().sourceLanguage()).isEqualTo("fr");
  }

  @Test
  void theModelTranslatesItsLanguage() {
    try (ReadabilityTranslator translator =
        ReadabilityTranslator.builder().model(model).threads(1).build()) {
      assertThat(translator.translate("L’enfant voit l’oiseau.", Level.NEUTRAL))
          .isEqualTo("The child sees the bird.");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"French", "Français", "FRANCÉS", "fr-FR", "fra", "Source (fr)"})
  void aHeaderNamesTheColumnOfThatLanguage(String name) throws IOException {
    Path file = folder.resolve("three.tsv");
    Files.writeString(file, "Español\tEnglish\t" + name + "\nel agua\tthe water\tl'eau\n");
    List<SentencePair> pairs = new ArrayList<>();

    ParallelCorpus.tsv(file, Locale.FRENCH).forEach(pairs::add);

    assertThat(pairs).containsExactly(new SentencePair("l'eau", "the water"));
  }

  @Test
  void aCorpusThatIsSwappedOrSaysItIsSpanishIsRefused() throws IOException {
    Path file = folder.resolve("wrong.tsv");
    Files.writeString(file, PAIRS.replaceAll("(.*)\t(.*)", "$2\t$1"));
    assertThatThrownBy(() -> ParallelCorpus.tsv(file, Locale.FRENCH))
        .hasMessageContaining("stands where the French belongs");
    Files.writeString(file, "Spanish\tEnglish\nel agua\tthe water\n");
    assertThatThrownBy(() -> ParallelCorpus.tsv(file, Locale.FRENCH))
        .hasMessageContaining("must name one French column");
  }

  @Test
  void theTokenizerLearnsAndEncodesByThatLanguagesRules() throws IOException {
    BpeTokenizer tokenizer = BpeTokenizer.read(model.resolve("tokenizer.bpe"));

    assertThat(Arrays.stream(tokenizer.encode("L’homme voit l’eau.")).mapToObj(tokenizer::piece))
        .containsExactly("l'", "homme", "voit", "l'", "eau", ".");
  }
}
