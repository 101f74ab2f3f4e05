package dev.llano.training.corpus;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.LlanoException;
import dev.llano.training.corpus.ParallelCorpus.Drop;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParallelCorpusTest {
  private static final String TSV = "El niño.\tThe boy.\n\"Sí\", dijo.\t\"Yes,\" he said.\n";
  private static final List<SentencePair> PAIRS =
      List.of(
          new SentencePair("El niño.", "The boy."),
          new SentencePair("\"Sí\", dijo.", "\"Yes,\" he said."));

  @TempDir Path folder;

  @Test
  void everyWayOfSavingACorpusGivesTheSamePairs() throws IOException {
    for (byte[] bytes :
        List.of(
            TSV.getBytes(UTF_8),
            ("\uFEFF" + TSV).getBytes(UTF_8),
            TSV.replace("\n", "\r\n").getBytes(UTF_8),
            TSV.replace("\n", "\t\n\n\t\n").getBytes(UTF_8),
            TSV.replace("ñ", "n\u0303").strip().getBytes(UTF_8),
            TSV.replace("El niño.", "\033[32mEl niño.\033[0m").getBytes(UTF_8),
            TSV.getBytes(UTF_16),
            gzip(TSV))) {
      assertThat(pairs(ParallelCorpus.tsv(Files.write(folder.resolve("c"), bytes))))
          .isEqualTo(PAIRS);
    }
  }

  @Test
  void aSpreadsheetsQuotingIsUndone() throws IOException {
    String row = "\"\"\"Sí\"\", dijo.\"\t\"\"\"Yes,\"\" he said.\"\n";
    for (String first :
        List.of(
            "El niño.\tThe boy.\n", "\"El\nniño.\"\t\"The\tboy.\"\n", "\"El niño.\"\tThe boy.\n")) {
      assertThat(pairs(ParallelCorpus.tsv(file("c", first + row)))).isEqualTo(PAIRS);
    }
  }

  @Test
  void quotationMarksOfTheTextStayThoughTheyCloseInALaterRow() throws IOException {
    assertThat(
            pairs(ParallelCorpus.tsv(file("c", "\"Ven.\tCome.\nYa.\"\tNow.\n\"Sí\"\t\"Yes\"\n"))))
        .extracting(SentencePair::source)
        .containsExactly("\"Ven.", "Ya.\"", "\"Sí\"");
  }

  @Test
  void aHeaderNamesTheColumnsAndIsNoPair() throws IOException {
    Path file = file("c", "Frases\nid\tEnglish\tSpanish\n1\tThe boy.\tEl niño.\n");
    assertThat(pairs(ParallelCorpus.tsv(file))).containsExactly(PAIRS.get(0));
  }

  @Test
  void aHeaderLetsCommasOrSemicolonsPartTheCells() throws IOException {
    String rows =
        "English|Spanish\nThe boy.|El niño.\n\"\"\"Yes,\"\" he said.\"|\"\"\"Sí\"\", dijo.\"\n";
    for (char separator : List.of(',', ';')) {
      Path file = file("c", rows.replace('|', separator));
      assertThat(pairs(ParallelCorpus.tsv(file))).isEqualTo(PAIRS);
    }
    Path stray = file("c", "Spanish,English\nVen.,Come.\n\"Ya.,Now.\nSí.,Yes.\n");
    assertThatThrownBy(() -> ParallelCorpus.tsv(stray)).hasMessageContaining("line 3");
  }

  @Test
  void aSentenceThatListsLanguagesIsNoHeader() throws IOException {
    assertThat(pairs(ParallelCorpus.tsv(file("c", "Español, inglés, ruso\tThree languages\n"))))
        .containsExactly(new SentencePair("Español, inglés, ruso", "Three languages"));
    assertThat(pairs(ParallelCorpus.tsv(file("c", "Español, inglés\n" + TSV)))).isEqualTo(PAIRS);
  }

  @Test
  void swappedSidesAreRefused() throws IOException {
    Path rows = file("c", "The boy is here.\tEl niño está aquí.\n");
    assertThatThrownBy(() -> ParallelCorpus.tsv(rows))
        .hasMessageContainingAll("line 1", "Swap the columns");
    Path english = file("en", "The boy is here.\n");
    Path spanish = file("es", "El niño está aquí.\n");
    assertThatThrownBy(() -> ParallelCorpus.aligned(english, spanish))
        .hasMessageContaining("Swap the two files");
  }

  @Test
  void onlyLineFeedEndsALine() throws IOException {
    ParallelCorpus corpus =
        ParallelCorpus.aligned(file("es", "a\rb\u2028c\u0085d\te\n\n"), file("en", "x"));
    assertThat(pairs(corpus)).containsExactly(new SentencePair("a b c d e", "x"));
  }

  @Test
  void unequalSidesAreRefusedAtOnceWithBothCounts() throws IOException {
    Path source = file("es", "a\nb\nc\n");
    Path target = file("en", "x\ny\n");
    assertThatThrownBy(() -> ParallelCorpus.aligned(source, target))
        .isInstanceOf(LlanoException.class)
        .hasMessageContainingAll("has 3 lines", "has 2");
  }

  @Test
  void droppedRowsAreCountedByReason() throws IOException {
    Path file = file("c", TSV + "\nsolo\n\talone\na\tb\tc\n");
    assertThat(ParallelCorpus.tsv(file).forEach(pair -> {}))
        .isEqualTo(
            new ParallelCorpus.Tally(
                2, Map.of(Drop.BLANK_ROW, 1L, Drop.EMPTY_SIDE, 2L, Drop.EXTRA_COLUMNS, 1L)));
  }

  @Test
  void aFileWithoutPairsIsRefused() throws IOException {
    ParallelCorpus commas = ParallelCorpus.tsv(file("c", "sí,yes\n"));
    assertThatThrownBy(() -> pairs(commas)).hasMessageContaining("one tab");
    ParallelCorpus wide = ParallelCorpus.tsv(file("c", "1\tsí\tyes\n"));
    assertThatThrownBy(() -> pairs(wide)).hasMessageContaining("more columns");
  }

  @Test
  void everyTruncatedGzipFileIsRefused() throws IOException {
    byte[] whole = gzip(TSV);
    for (int length = 0; length < whole.length; length++) {
      Path file = Files.write(folder.resolve("cut.gz"), Arrays.copyOf(whole, length));
      assertThatThrownBy(() -> pairs(ParallelCorpus.tsv(file)))
          .isInstanceOf(LlanoException.class)
          .hasMessageContaining("cut.gz");
    }
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static List<SentencePair> pairs(ParallelCorpus corpus) {
    List<SentencePair> pairs = new ArrayList<>();
    corpus.forEach(pairs::add);
    return pairs;
  }

  private static byte[] gzip(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }
}
