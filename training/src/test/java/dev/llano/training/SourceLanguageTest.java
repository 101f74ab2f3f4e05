package dev.llano.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.bpe.BpeTokenizer;
import dev.llano.inference.internal.model.ModelFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
  void theTokenizerLearnsAndEncodesByThatLanguagesRules() throws IOException {
    BpeTokenizer tokenizer = BpeTokenizer.read(model.resolve("tokenizer.bpe"));

    assertThat(Arrays.stream(tokenizer.encode("L’homme voit l’eau.")).mapToObj(tokenizer::piece))
        .containsExactly("l'", "homme", "voit", "l'", "eau", ".");
  }
}
