package dev.llano.bpe;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SentencePieceTest {
  /** Made by spm_train, with byte fallback, from a few test sentences. */
  private static final Path MODEL = Path.of("src/test/resources/dev/llano/bpe/bytes.model");

  @Test
  void idsEqualThoseOfSpmEncode() throws IOException {
    try (SentencePiece tokenizer = SentencePiece.load(MODEL)) {
      assertThat(tokenizer.encode("El perro bebe 🎂"))
          .containsExactly(
              290, 265, 259, 295, 277, 260, 261, 259, 350, 262, 350, 262, 259, 243, 162, 145, 133);
    }
  }

  @Property(seed = "1", tries = 200)
  void decodingUndoesEncoding(@ForAll("sentences") String text) throws IOException {
    try (SentencePiece tokenizer = SentencePiece.load(MODEL)) {
      assertThat(tokenizer.decode(tokenizer.encode(text))).isEqualTo(text);
    }
  }

  @Provide
  Arbitrary<String> sentences() {
    Arbitrary<String> word =
        Arbitraries.of("a", "el", "Z", "ñ", "í", "7", "?", "茶", "🎂", "<unk>")
            .list()
            .ofMinSize(1)
            .ofMaxSize(6)
            .map(parts -> String.join("", parts));
    return word.list().ofMaxSize(8).map(words -> String.join(" ", words));
  }

  @Test
  void aNulDoesNotEndTheText() throws IOException {
    try (SentencePiece tokenizer = SentencePiece.load(MODEL)) {
      assertThat(tokenizer.decode(tokenizer.encode("el\0gato"))).isEqualTo("el gato");
    }
  }

  @Test
  void misuseThrowsAndNeverReachesTheNativeLibrary() throws IOException {
    SentencePiece tokenizer = SentencePiece.load(MODEL);
    assertThatThrownBy(() -> tokenizer.decode(new int[] {tokenizer.size()}))
        .isInstanceOf(IllegalArgumentException.class);
    tokenizer.close();
    tokenizer.close();
    assertThatThrownBy(() -> tokenizer.encode("gato")).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void everyTruncatedModelIsRefusedByName(@TempDir Path folder) throws IOException {
    byte[] whole = Files.readAllBytes(MODEL);
    Path file = folder.resolve("cut.model");
    for (int length = 0; length < whole.length; length += 7) {
      Files.write(file, Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> SentencePiece.load(file))
          .isInstanceOf(IOException.class)
          .hasMessageContaining("cut.model");
    }
  }

  @Test
  void noClassOfDjlIsUsedButTheTwoForJni() throws IOException {
    Pattern djl = Pattern.compile("ai[/.]djl[/.][\\w/.]+");
    StringBuilder classes = new StringBuilder();
    try (Stream<Path> files = Files.walk(Path.of("target/classes"))) {
      for (Path file :
          files.filter(f -> f.toString().matches(".*(?<!module-info)\\.class")).toList()) {
        classes.append(Files.readString(file, ISO_8859_1));
      }
    }
    List<String> used = djl.matcher(classes).results().map(MatchResult::group).toList();
    assertThat(used)
        .containsOnly(
            "ai/djl/sentencepiece/jni/LibUtils", "ai/djl/sentencepiece/jni/SentencePieceLibrary");
  }
}
