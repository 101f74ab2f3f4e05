package dev.llano.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PoFileTest {
  @TempDir Path folder;

  @Test
  void emptyMessagesAreFilledAndDoubtsAreFuzzy() throws IOException {
    String source =
        """
        msgid ""
        msgstr ""
        "Language: \\n"
        "Content-Type: text/plain; charset=ISO-8859-1\\n"
        "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n"

        msgid "Hecho"
        msgstr "Done"

        #, fuzzy
        #~ msgid "Viejo"
        #~ msgstr "Old"

        #: a.c:1
        msgctxt "menú"
        msgid "Una "
        "duda"
        msgstr ""

        #, c-format
        msgid "un año"
        msgid_plural "años de duda"
        msgstr[0] ""
        msgstr[1] ""
        msgstr[2] ""
        """;
    assertThat(Fake.shouting().file(folder.resolve("a.pot"), source.getBytes(ISO_8859_1)))
        .isEqualTo(
            """
            msgid ""
            msgstr ""
            "Language: en\\n"
            "Content-Type: text/plain; charset=UTF-8\\n"
            "Plural-Forms: nplurals=2; plural=(n != 1);\\n"

            msgid "Hecho"
            msgstr "Done"

            #, fuzzy
            #~ msgid "Viejo"
            #~ msgstr "Old"

            # Unsure
            #: a.c:1
            #, fuzzy
            msgctxt "menú"
            msgid "Una "
            "duda"
            msgstr "UNA DUDA"

            # Unsure
            #, c-format, fuzzy
            msgid "un año"
            msgid_plural "años de duda"
            msgstr[0] "UN AÑO"
            msgstr[1] "AÑOS DE DUDA"
            """);
  }

  @Test
  void aCatalogueOfSpanishTranslationsIsRefused() {
    String source =
        "msgid \"\"\nmsgstr \"Language: es_MX\\n\"\n\nmsgid \"Save\"\nmsgstr \"Guardar\"";
    assertThatThrownBy(() -> Fake.shouting().file(folder.resolve("es.po"), source))
        .hasMessageContaining("translations into 'es_MX'");
  }

  @Test
  void aFaultIsRefusedWithItsLine() {
    assertThatThrownBy(() -> Fake.shouting().file(folder.resolve("a.po"), "\nmsgid \"Hola\n"))
        .hasMessageContaining("a.po: line 2");
  }
}
