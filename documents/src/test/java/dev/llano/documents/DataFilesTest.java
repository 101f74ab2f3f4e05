package dev.llano.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DataFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1.250,50 €",
        "1.250,50 EUR",
        "3/4/2026 10:30 a. m.",
        "12-ene-2026",
        "2026-04-03T10:00:00Z",
        "AB-123",
        "https://example.org/ayuda",
        "ayuda@example.org",
        "foto.png",
        "#ffeedd",
        "es-MX",
        "TRUE",
        "botonRojo",
        "boton_rojo",
        "boton-rojo",
        "/ayuda/inicio",
        "{nombre}",
        "%s"
      })
  void machineValuesAreNotProse(String value) {
    assertThat(Values.isProse(value)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Sí",
        "NOMBRE",
        "2 cajas",
        "3 de abril de 2026",
        "Sr./Sra.",
        "Niñ@s",
        "Hola,{nombre}",
        "<a href=\"/a\">Ayuda</a>",
        "Precio:12",
        "Total($)",
        "Hola.Adiós",
        "Cargando..."
      })
  void wordsAreProse(String value) {
    assertThat(Values.isProse(value)).isTrue();
  }

  @Test
  void jsonKeepsItsKeysIdsAndComments() throws IOException {
    String source =
        "// nota\n{\"id\": \"inicio\", \"code\": \"Código\", \"días\": [\"lunes\", 1.50, NaN,]}";
    assertThat(Fake.shouting().file(folder.resolve("a.json"), source))
        .isEqualTo(source.replace("Código", "CÓDIGO").replace("lunes", "LUNES"));
  }

  @Test
  void stringsAreSentTogetherOnceAndApart() throws IOException {
    Fake fake = Fake.shouting();
    fake.file(folder.resolve("a.json"), "[\"uno\", \"dos\", \"uno\"]");
    assertThat(fake.calls).containsExactly(List.of("uno", "dos"));
  }

  @Test
  void aStringWithTagsIsSentAsHtml() throws IOException {
    Fake fake = Fake.shouting();
    assertThat(fake.file(folder.resolve("a.json"), "[\"lea <1>esto</1> <b>ya</b>\"]"))
        .isEqualTo("[\"LEA <1>ESTO</1> <b>YA</b>\"]");
    assertThat(fake.calls.get(0).get(0)).doesNotContain("<1>");
  }

  @Test
  void yamlKeepsItsStylesAndNamesItsLanguage() throws IOException {
    String source =
        """
        es:
          # nota
          acepta: &si Sí
          otra: *si
          activo: no
          ref: !Ref recurso
          cita: 'de Ana'
          texto: |
            una línea
            y otra
        """;
    Fake fake =
        Fake.knowing(
            Map.of(
                "Sí", "Yes",
                "de Ana", "Ana's",
                "recurso", "resource",
                "una línea\ny otra\n", "a line\nand more\n"));
    assertThat(fake.file(folder.resolve("es.yml"), source))
        .isEqualTo(
            source
                .replace("es:", "en:")
                .replace("Sí", "\"Yes\"")
                .replace("de Ana", "Ana''s")
                .replace("una línea\n    y otra", "a line\n    and more"));
  }

  @Test
  void anApostropheIsDoubledWhereMessageFormatReadsIt() throws IOException {
    Fake fake = Fake.knowing(Map.of("No abre '{0}'", "Can't open '{0}'", "No abre", "Can't open"));
    assertThat(fake.file(folder.resolve("a.properties"), "a=No abre ''{0}''\nb : No \\\n  abre\n"))
        .isEqualTo("a=Can''t open ''{0}''\nb : Can't open\n");
  }

  @Test
  void latin1PropertiesComeBackInEscapes() throws IOException {
    assertThat(Fake.shouting().file(folder.resolve("a.properties"), "año=día".getBytes(ISO_8859_1)))
        .isEqualTo("a\\u00f1o=D\\u00cdA");
  }

  @Test
  void faultsAreRefusedWithTheirLine() {
    Map.of("a.json", "{\n\"a\" 1}", "a.yaml", "a: 1\nb: c: d", "a.properties", "a=b\nc=\\u12")
        .forEach(
            (name, text) ->
                assertThatThrownBy(() -> Fake.shouting().file(folder.resolve(name), text))
                    .hasMessageContaining(name + ": line 2"));
  }
}
