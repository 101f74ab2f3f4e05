package dev.llano.internal.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.LlanoException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GlossaryFileTest {
  @TempDir Path folder;

  private Map<String, String> read(String name, String text) throws IOException {
    return GlossaryFile.read(Files.writeString(folder.resolve(name), text));
  }

  @Test
  void aTabInsideACsvCellIsASpace() throws IOException {
    assertThat(read("terms.csv", "niño,child\nácido\tfólico,folic acid\n"))
        .isEqualTo(Map.of("niño", "child", "ácido fólico", "folic acid"));
  }

  @Test
  void aNameWithACommaIsKeptWhereItCannotBeTwoCells() throws IOException {
    String name = "García, López y Asociados";
    assertThat(read("terms.tsv", "niño\tchild\n" + name)).containsEntry(name, name);
    assertThat(read("names.csv", "Portal\n\"" + name + "\"")).containsEntry(name, name);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Portal\tPortal\nniño\tchild",
        "# Glosario\nniño\tchild\nPortal",
        "Glosario\nSpanish\tEnglish\nPortal\nniño\tchild"
      })
  void eachRemedyForADoubtfulFirstRowWorks(String text) throws IOException {
    assertThat(read("terms", text)).isEqualTo(Map.of("niño", "child", "Portal", "Portal"));
  }

  @Test
  void swappedColumnsAreNamedAsTheCauseThoughATermIsKept() {
    assertThatThrownBy(() -> read("terms", "child\tniño\n\tPortal\nhouse\tcasa"))
        .hasMessageContaining("Swap the columns");
  }

  @Test
  void termsThatResembleAHeaderOrACommentAreTerms() throws IOException {
    assertThat(read("terms", "español\tSpanish\norigen\tsource\n# de cuenta\taccount number"))
        .containsOnlyKeys("español", "origen", "# de cuenta");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "niño\tchild\nPortal\n",
        "\uFEFFniño\tchild\r\n\r\nPortal\t\r\n",
        "sep=;\nniño;child\nPortal;\n",
        "English,Note,Spanish\nchild,\"a, b\",niño\n,,Portal",
        "# Terms\n```tsv\nniño\tchild\nPortal\n```\n",
        "Source,English,Spanish\nWHO,child,niño\nours,,Portal",
        "English term,Spanish term\nchild,niño\n,Portal",
        "en-US,es-ES\nchild,niño\nPortal,Portal",
        "Inglés (EE. UU.);Término en español\nchild;niño\n;Portal",
        "English\tTranslation\nchild\tniño\n\tPortal",
        "Glosario, marzo\n\nSpanish, English\nniño, child\nPortal",
        "Spanish,English,Note\nniño,child,a\tb\nSpanish,English,Note\nPortal,,\n",
        "\"niño\",\"child\"\n\"Portal\",\"\"\n"
      })
  void everyWayOfSavingGivesTheSameTerms(String text) throws IOException {
    assertThat(GlossaryFile.read(Files.writeString(folder.resolve("terms"), text)))
        .isEqualTo(Map.of("niño", "child", "Portal", "Portal"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a\tb\na\tc",
        "a\tb\n\tc",
        "a\tb\nc\td\te",
        "a\tb\n\"c\td",
        "a\tb\n\"c\td\ne\"\tf",
        "\n| niño | child |\n|---|---|",
        "Portal\nniño = child",
        "Portal\nniño: child",
        "casa\thouse\nniño    child",
        "Portal\nGarcía, López y Asociados",
        "Spanish,English\nGarcía, López y Asociados",
        "Spanish,English\nuno,dos,one",
        "\nes-ES,es-MX,en\ncoche,carro,car",
        "\nSpanish,French\nniño,enfant",
        "\nniño,child\nSpanish,English\ncasa,house",
        "\nchild\tniño\nhouse\tcasa",
        "Source,Target\nchild,niño\nhouse,casa",
        "\nniño,a;child",
        "casa,house\nniño,#N/A",
        "\nGlosario\t\n\t\nniño\tchild",
        "\nGlosario de salud\nniño\tchild",
        "\nGlosario,\nniño,child\nPortal,",
        "\nGlosario\nmarzo de 2026\nniño;child",
        "\nEnglish\nchild",
        "casa\thouse\n\033[32mniño\tchild",
        "\n{\"niño\":\"child\",\"casa\":\"house\"}"
      })
  void aFaultNamesItsLine(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("terms"), text);
    assertThatThrownBy(() -> GlossaryFile.read(file))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("line 2");
  }
}
