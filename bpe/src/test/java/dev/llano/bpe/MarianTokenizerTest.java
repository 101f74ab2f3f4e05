package dev.llano.bpe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarianTokenizerTest {
  private Path model;
  private Path vocabulary;

  @BeforeEach
  void copyModel(@TempDir Path folder) throws IOException {
    byte[] bytes = Resources.toByteArray(Resources.getResource(getClass(), "bytes.model"));
    model = Files.write(folder.resolve("source.spm"), bytes);
    vocabulary = folder.resolve("vocab.json");
  }

  @Test
  void idsComeFromTheVocabularyAndNotFromSentencePiece() throws IOException {
    Map<String, Integer> ids = new HashMap<>(Map.of("</s>", 0, "<unk>", 1));
    int[] expected;
    try (SentencePiece cutter = SentencePiece.load(model)) {
      expected =
          Arrays.stream(cutter.encode("la casa"))
              .map(cut -> ids.computeIfAbsent(cutter.piece(cut), unused -> ids.size()))
              .toArray();
    }
    new ObjectMapper().writeValue(vocabulary.toFile(), ids);
    try (Tokenizer tokenizer = MarianTokenizer.load(model, model, vocabulary)) {
      assertThat(tokenizer.encode("la casa")).isEqualTo(expected);
      assertThat(tokenizer.target().encode("la casa")).isEqualTo(expected);
      assertThat(tokenizer.decode(Arrays.copyOf(expected, expected.length + 1)))
          .isEqualTo("la casa");
      assertThat(tokenizer.encode("x")).contains(tokenizer.unknownId());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "{\"<unk>\": 0", "{\"a\": 0}", "{\"<unk>\": -1}", "{\"<unk>\": 0, \"a\": 0}"})
  void aDamagedVocabularyIsRefusedByName(String json) throws IOException {
    Files.writeString(vocabulary, json);
    assertThatIOException()
        .isThrownBy(() -> MarianTokenizer.load(model, model, vocabulary))
        .withMessageContaining("vocab.json is damaged");
  }
}
