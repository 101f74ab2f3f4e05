package dev.llano.training.internal.data;

import static dev.llano.Level.COMPLEX;
import static dev.llano.Level.NEUTRAL;
import static dev.llano.Level.SIMPLE;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.bpe.BpeTokenizer;
import dev.llano.training.internal.config.TrainingConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The corpus has 100 pairs, and each scores the number that opens it: 0 to 99. */
class PreparationTest {
  private static final String ROWS =
      IntStream.range(0, 100)
          .map(i -> i * 37 % 100)
          .mapToObj(n -> n + " años\t" + n + (n < 50 ? " years" : " long long years") + "\n")
          .collect(Collectors.joining());

  @TempDir Path folder;
  private TrainingConfig config;

  @BeforeEach
  void writeCorpus() throws IOException {
    Files.writeString(folder.resolve("train.tsv"), ROWS);
    Files.writeString(folder.resolve("dev.tsv"), "1 año\t1 year\n98 años\t98 years\n");
  }

  @Test
  void tagsSplitUnevenlyAndTheRestIsNeutral() throws IOException {
    prepare("levels: {control: tags, simple: 10, complex: 30}");
    assertThat(scores(SIMPLE)).isEqualTo(range(0, 10));
    assertThat(scores(NEUTRAL)).isEqualTo(range(10, 70));
    assertThat(scores(COMPLEX)).isEqualTo(range(70, 100));
  }

  @Test
  void decodersLeaveOutTheMiddle() throws IOException {
    assertThat(prepare("levels: {control: decoders, simple: 30, complex: 30}").dropped())
        .isEqualTo(Map.of("between the decoders' levels", 40L));
    assertThat(scores(SIMPLE)).isEqualTo(range(0, 30));
    assertThat(scores(COMPLEX)).isEqualTo(range(70, 100));
  }

  @Test
  void oversamplingRepeatsTheTaggedPairs() throws IOException {
    prepare("levels: {control: tags, oversample: 3}");
    assertThat(scores(SIMPLE)).hasSize(45).hasSameElementsAs(range(0, 15));
    assertThat(scores(NEUTRAL)).isEqualTo(range(15, 85));
  }

  @Test
  void oversamplingCanRepeatOnlyTheExtremesOfEachHalf() throws IOException {
    prepare("levels: {control: decoders, simple: 50, complex: 50, oversample: 3, extremes: 15}");
    List<Integer> complex = scores(COMPLEX);
    assertThat(complex.subList(0, 35)).isEqualTo(range(50, 85));
    assertThat(complex.subList(35, complex.size())).hasSize(45).hasSameElementsAs(range(85, 100));
  }

  @Test
  void fiveLevelsTakeAFifthEach() throws IOException {
    prepare("levels: {control: tags, very_simple: 20, simple: 20, complex: 20, very_complex: 20}");
    int from = 0;
    for (Level level : Level.values()) {
      assertThat(scores(level)).isEqualTo(range(from, from + 20));
      from += 20;
    }
  }

  @Test
  void lengthBucketsGiveLongSentencesTheirShareOfSimpleTags() throws IOException {
    prepare("levels: {control: tags, simple: 10, complex: 10, length_buckets: true}");
    assertThat(scores(SIMPLE)).containsExactly(0, 1, 2, 3, 4, 50, 51, 52, 53, 54);
  }

  @Test
  void droppedPairsAreCountedByReason() throws IOException {
    String bad =
        "\nsolo\t\nsí\tunscored\nuno\t1 a b c d e f g h i j k\n%s\t%s\nuno\t1 %s\n"
            .formatted("a ".repeat(13), "1 ".repeat(13), "abcdefghijklmnopq");
    Files.writeString(folder.resolve("train.tsv"), ROWS + bad);
    assertThat(prepare("levels.control: tags\ndata.max_length: 12").dropped())
        .isEqualTo(
            Map.of(
                "blank row", 1L,
                "empty side", 1L,
                "no score", 1L,
                "unequal lengths", 1L,
                "too many words", 1L,
                "too many subwords", 1L));
  }

  @Test
  void howTheCorpusWasSavedDoesNotChangeWhatIsPrepared() throws IOException {
    prepare("levels.control: tags");
    List<byte[]> plain = preparedFiles();
    Files.writeString(folder.resolve("train.tsv"), ROWS.replace("\n", "\r\n\r\n"), UTF_16);
    prepare("levels.control: tags");
    assertThat(preparedFiles()).containsExactlyElementsOf(plain);
  }

  @Test
  void aLevelWithoutPairsIsRefused() {
    assertThatThrownBy(() -> prepare("levels: {control: tags, simple: 0.1}"))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("level simple is left with no training pairs");
  }

  @Test
  void aDamagedPreparedCorpusIsRefused() throws IOException {
    prepare("");
    Files.write(prepared().resolve(PreparedCorpus.PAIRS), new byte[8]);
    assertThatThrownBy(() -> PreparedCorpus.verify(prepared())).hasMessageContaining("is corrupt");
  }

  private PreparedCorpus.Summary prepare(String keys) throws IOException {
    Path file = folder.resolve("config.yaml");
    Files.writeString(file, "data.corpus: train.tsv\nvalidation.corpus: dev.tsv\n" + keys);
    config = TrainingConfig.read(file, null);
    Preparation.run(config, PreparationTest::score, null, prepared(), note -> {});
    return PreparedCorpus.verify(prepared());
  }

  private static double score(String english) {
    return english.contains(" ") ? Integer.parseInt(english.split(" ", 2)[0]) : Double.NaN;
  }

  /** Returns, sorted, the scores of the pairs that ask the model for a level. */
  private List<Integer> scores(Level level) throws IOException {
    BpeTokenizer tokenizer = BpeTokenizer.read(prepared().resolve(Preparation.TOKENIZER));
    LevelCoding coding = new LevelCoding(config.levels(), tokenizer.size(), BpeTokenizer.END);
    List<Integer> scores = new ArrayList<>();
    try (PreparedCorpus corpus = new PreparedCorpus(prepared(), coding)) {
      Examples examples = corpus.training();
      for (long i = 0; i < examples.size(); i++) {
        Example example = examples.get(i, 0);
        int beforeEnd = example.source()[example.source().length - 2];
        if (example.decoder() == coding.decoder(level)
            && coding.tags(level).stream().allMatch(tag -> tag == beforeEnd)) {
          scores.add((int) score(tokenizer.decode(example.target())));
        }
      }
    }
    return scores.stream().sorted().toList();
  }

  private List<byte[]> preparedFiles() throws IOException {
    List<byte[]> files = new ArrayList<>();
    for (String name :
        List.of(PreparedCorpus.PAIRS, PreparedCorpus.TRAINING, Preparation.TOKENIZER)) {
      files.add(Files.readAllBytes(prepared().resolve(name)));
    }
    return files;
  }

  private Path prepared() {
    return folder.resolve("prepared");
  }

  private static List<Integer> range(int from, int to) {
    return IntStream.range(from, to).boxed().toList();
  }
}
