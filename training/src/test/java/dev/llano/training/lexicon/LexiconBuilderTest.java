package dev.llano.training.lexicon;

import static dev.llano.internal.lexicon.PartOfSpeech.NOUN;
import static dev.llano.internal.lexicon.PartOfSpeech.VERB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.LlanoException;
import dev.llano.internal.lexicon.Collocations;
import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Table;
import dev.llano.internal.lexicon.WordClasses;
import dev.llano.training.corpus.ParallelCorpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LexiconBuilderTest {
  private static final Map<String, String> NOUNS =
      new TreeMap<>(Map.of("gato", "cat", "perro", "dog", "libro", "book", "coche", "car"));

  @TempDir Path folder;

  /** The adjective changes sides, so the diagonal alone would align it wrongly. */
  @BeforeEach
  void writeInputs() throws IOException {
    StringBuilder corpus = new StringBuilder();
    NOUNS.forEach(
        (spanish, english) -> {
          corpus.append("Un %s.\tOne %s.\nMi %1$s.\tMy %2$s.\n".formatted(spanish, english));
          for (String adjective :
              List.of("rojo red", "negro black", "grande big", "grande large", "grande old")) {
            String[] pair = adjective.split(" ", 2);
            corpus.append(
                "Ella dice que el %s %s está aquí hoy.\tShe says that the %s %s is here today.\n"
                    .formatted(spanish, pair[0], pair[1], english));
          }
        });
    write("corpus.tsv", corpus.toString());
    write(
        "es-en.txt",
        """
        ladrar {v} :: to bark (like a dog), to yap
        ladrar {v} [obsolete] :: to bay
        a ciegas {adv} :: blindly
        """);
    write(
        "en-es.txt",
        """
        # English :: Spanish dictionary
        squirrel {n} /skwirl/ (rodent) :: ardilla {f}, [slang] bicho {m}
        """);
    write("index.adj", "  1 a licence\nbig a 1 0 1 0 01\nlarge a 1 0 1 0 01\nold a 1 0 1 0 02\n");
    write("index.noun", "book n 1 0 1 0 03\n");
    write("index.verb", "book v 1 0 1 0 06\n");
    write("index.adv", "");
    write("cntlist.rev", "book%1:10:00:: 1 44\n");
  }

  @Test
  void learnsEachWordsTranslation() {
    Lexicon lexicon = Lexicon.read(Table.in(build("out")));
    NOUNS.forEach(
        (spanish, english) -> {
          Lexicon.Gloss best = lexicon.translations(spanish).glosses().get(0);
          assertThat(best.english()).isEqualTo(english);
          assertThat(best.probability()).isGreaterThan(0.9);
        });
    assertThat(lexicon.translations("rojo").glosses().get(0).english()).isEqualTo("red");
    assertThat(lexicon.spanishCount("grande")).isEqualTo(12);
    assertThat(lexicon.englishCount("the")).isEqualTo(20);
  }

  @Test
  void readsDictionariesInBothDirectionsWithoutTheirOddSenses() {
    Lexicon lexicon = Lexicon.read(Table.in(build("out")));
    assertThat(lexicon.definitions(new Lemma("ladrar", VERB))).containsExactly("bark", "yap");
    assertThat(lexicon.definitions(new Lemma("ardilla", NOUN))).containsExactly("squirrel");
    assertThat(lexicon.lemmas("bicho")).isEmpty();
    assertThat(lexicon.definitions(lexicon.lemmas("a ciegas").get(0))).containsExactly("blindly");
  }

  @Test
  void wordClassesComeFromWordNetAndCollocationsFromTheCorpus() throws IOException {
    write(
        "corpus.tsv",
        Files.readString(folder.resolve("corpus.tsv")) + "El gato rojo.\tThe red cat.\n");
    Table.Source tables = Table.in(build("out"));
    assertThat(new WordClasses(tables).share("book", NOUN)).isGreaterThan(0.9);
    Collocations pairs = new Collocations(tables);
    assertThat(pairs.count("red", "cat", false)).isEqualTo(2);
    assertThat(pairs.count("says", "red", true)).isEqualTo(4);
    assertThat(pairs.count("the", "red", false)).isZero();
  }

  @Test
  void theSameInputsGiveTheSameFiles() throws IOException {
    Path one = build("one");
    try (var files = Files.list(build("two"))) {
      assertThat(files.toList())
          .hasSize(6)
          .allSatisfy(
              file -> assertThat(file).hasSameBinaryContentAs(one.resolve(file.getFileName())));
    }
  }

  @Test
  void badInputIsNamedBeforeAnythingIsWritten() throws IOException {
    write("index.verb", "book\n");
    assertThatThrownBy(() -> build("out"))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("index.verb, line 1");
    write("es-en.txt", "ladrar,bark\n");
    assertThatThrownBy(() -> build("out")).hasMessageContaining("es-en.txt is not a dictionary");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private Path build(String name) {
    LexiconBuilder.build(
        List.of(ParallelCorpus.tsv(folder.resolve("corpus.tsv"))),
        List.of(folder.resolve("es-en.txt"), folder.resolve("en-es.txt")),
        folder,
        folder.resolve(name),
        step -> {});
    return folder.resolve(name);
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }
}
