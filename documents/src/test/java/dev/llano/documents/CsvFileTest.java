package dev.llano.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFileTest {
  private Path file;

  @BeforeEach
  void name(@TempDir Path folder) {
    file = folder.resolve("a.csv");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nombre,Descripción\nRosa,pan\n",
        "nombre;DESCRIPCION;precio\r\nRosa;pan;1,50\r\n",
        "\uFEFFnombre\tDescripción\nRosa\tpan",
        "sep=;\nnombre;Descripción\nRosa;pan\n",
        "Lista, con precios\n\nnombre;Descripción\n;\nRosa;pan\n",
        "Descripción\nnombre,Descripción\nRosa,pan\n",
        "nombre, Descripción\n\"Rosa, hija\", \"pan\" \n",
        "Descripción\rpan\r"
      })
  void aColumnIsFoundHoweverTheFileWasSaved(String source) throws IOException {
    assertThat(Fake.shouting().file(file, source, "descripción"))
        .isEqualTo(source.replace("pan", "PAN"));
  }

  @Test
  void aColumnMayBeChosenByNumber() throws IOException {
    assertThat(Fake.shouting().file(file, "Rosa,pan\nLuz,sal", "2")).isEqualTo("Rosa,PAN\nLuz,SAL");
  }

  @Test
  void withNoChoiceAllWordsAreTranslatedAndNothingElse() throws IOException {
    assertThat(Fake.shouting().file(file, "cosa;total\npan;\"=si(ya; no)\"\nab-1;3/4/2026\n"))
        .isEqualTo("COSA;TOTAL\nPAN;\"=si(ya; no)\"\nab-1;3/4/2026\n");
  }

  @Test
  void theCommasOfALoneColumnAreText() throws IOException {
    Fake fake = Fake.shouting();
    fake.file(file, "texto\nHola, amigo\nUno, dos, tres\n");
    assertThat(fake.calls.get(0)).containsExactly("texto", "Hola, amigo", "Uno, dos, tres");
  }

  @Test
  void aTranslationNeverBecomesAFormula() throws IOException {
    Fake fake =
        Fake.knowing(
            Map.of("uno", "=1+1", "dos", "@two", "- tres", "- three", "- mas", "- SUM(A1)"));
    assertThat(fake.file(file, "uno,dos\n- tres,- mas\n"))
        .isEqualTo("'=1+1,'@two\n- three,'- SUM(A1)\n");
  }

  @Test
  void aWindowsFileGetsTheMarkThatExcelNeeds() throws IOException {
    assertThat(Fake.shouting().file(file, "año;día\n".getBytes(ISO_8859_1)))
        .isEqualTo("\uFEFFAÑO;DÍA\n");
  }

  @Test
  void aMissingColumnIsRefusedWithThoseThatExist() {
    assertThatThrownBy(() -> Fake.shouting().file(file, "Lista\nuno,dos\n1,2\n", "tres"))
        .hasMessageContainingAll("[tres]", "[uno, dos]");
  }

  @Test
  void anOpenQuotationIsRefusedWithItsLine() {
    assertThatThrownBy(() -> Fake.shouting().file(file, "uno,dos\n\"tres,cuatro\n"))
        .hasMessageContaining("a.csv: line 2");
  }
}
