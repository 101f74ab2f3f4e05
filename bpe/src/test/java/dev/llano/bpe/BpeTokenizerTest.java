package dev.llano.bpe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BpeTokenizerTest {
  @TempDir Path folder;

  private static BpeTokenizer learn() {
    BpeTokenizerLearner learner = new BpeTokenizerLearner();
    for (int i = 0; i < 3; i++) {
      learner.add(
          Moses.SPANISH.tokenize("El niño ve el mar."),
          Moses.ENGLISH.tokenize("The boy doesn't see the sea."));
    }
    return learner.learn(learner.learnCodes(100), 2);
  }

  @Test
  void unseenWordsAreSpeltFromTargetPiecesAndComeBack() {
    BpeTokenizer tokenizer = learn();
    int[] ids = tokenizer.target().encode("The boys don't see el niño X1.");
    assertThat(Arrays.stream(ids)).allMatch(id -> id > 2 && id < tokenizer.targetSize());
    assertThat(tokenizer.decode(ids)).isEqualTo("The boys don't see el niño X1.");
  }

  @Test
  void aSavedTokenizerEncodesTheSame() throws IOException {
    learn().write(folder.resolve("bpe"));
    BpeTokenizer read = BpeTokenizer.read(folder.resolve("bpe"));
    assertThat(read.encode("El niño 😀")).isEqualTo(learn().encode("El niño 😀"));
    assertThat(Arrays.stream(read.encode("El niño 😀")).mapToObj(read::piece))
        .containsExactly("el", "niño", "<unk>");
  }

  @Test
  void aSavedTokenizerKeepsItsSourceLanguagesRules() throws IOException {
    BpeTokenizerLearner learner = new BpeTokenizerLearner(Moses.FRENCH);
    for (int i = 0; i < 3; i++) {
      learner.add(Moses.FRENCH.tokenize("Vois l'eau."), Moses.ENGLISH.tokenize("See the water."));
    }
    Path file = folder.resolve("bpe");
    learner.learn(learner.learnCodes(100), 1).write(file);

    BpeTokenizer read = BpeTokenizer.read(file);
    assertThat(Arrays.stream(read.encode("l’eau")).mapToObj(read::piece))
        .containsExactly("l'", "eau");
    Files.writeString(file, Files.readString(file).replace("FRENCH", "BRETON"));
    assertThatThrownBy(() -> BpeTokenizer.read(file)).hasMessageContainingAll("too new", "BRETON");
  }

  @Test
  void everyTruncatedFileIsRefused() throws IOException {
    Path file = folder.resolve("bpe");
    learn().write(file);
    List<String> lines = Files.readAllLines(file);
    for (int kept = 0; kept < lines.size(); kept++) {
      Files.write(file, lines.subList(0, kept));
      assertThatThrownBy(() -> BpeTokenizer.read(file)).isInstanceOf(IOException.class);
    }
    Files.writeString(file, "llano-bpe 3\n");
    assertThatThrownBy(() -> BpeTokenizer.read(file)).hasMessageContaining("too new");
  }

  @Test
  void aFullWordTableForgetsRareWordsAndKeepsCommonOnes() {
    WordCounts counts = new WordCounts(10);
    for (int i = 0; i < 1000; i++) {
      counts.add("common");
      counts.add("rare" + i);
    }
    assertThat(counts.toMap()).hasSizeLessThanOrEqualTo(10).containsEntry("common", 1000L);
  }
}
