package dev.llano.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.llano.inference.internal.TinyCheckpoint;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Formats and encodings. The model has random weights, so the files hold no prose for it. */
class TranslateFilesTest {
  @TempDir static Path folder;
  private static Path model;

  @BeforeAll
  static void importModel() throws IOException {
    model = TinyCheckpoint.model(folder, true).path();
  }

  private static Outcome translate(String name, byte[] content) throws IOException {
    Path file = Files.write(folder.resolve(name), content);
    return Outcome.of("translate", "--model", model, "--input", file);
  }

  @ParameterizedTest
  @ValueSource(strings = {"long.txt", "long.md"})
  void longInputShowsItsProgressBesideTheResult(String name) throws IOException {
    String text = "The dog is in the house.\n\n".repeat(60);
    Outcome outcome = translate(name, text.getBytes(UTF_8));
    assertThat(outcome.out()).isEqualTo(text);
    assertThat(outcome.err()).contains("Translating", "60/60");
  }

  @Test
  void jsonGivesAWarningsKindAndSpan() throws IOException {
    String french = "Je voudrais réserver une chambre pour deux personnes.";
    JsonNode json = Outcome.of("translate", "--model", model, "--json", "12\n\n" + french).json();
    JsonNode warning = json.at("/warningDetails/0");
    assertThat(warning.get("kind").asText()).isEqualTo("OTHER_LANGUAGE");
    assertThat(warning.get("sourceStart").asInt()).isEqualTo(4);
    assertThat(warning.get("sourceEnd").asInt()).isEqualTo(4 + french.length());
    assertThat(json.findValues("warningDetails"))
        .contains(json.get("warningDetails"))
        .hasSizeGreaterThan(1);
    assertThat(json.at("/warnings/0").asText()).endsWith(warning.get("message").asText());
  }

  @ParameterizedTest
  @CsvSource({
    "page.html,<script>la casa</script>",
    "PAGE.HTM,<script>la casa</script>",
    "notes.md,`la casa`",
    "film.vtt,'WEBVTT\n\nNOTE la casa\n'"
  })
  void theExtensionGivesTheFormat(String name, String text) throws IOException {
    assertThat(translate(name, text.getBytes(UTF_8))).isEqualTo(new Outcome(0, text, ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"xml", "toml", "js", "doc", "pdf"})
  void aFileThatCannotBeReadYetIsRefusedUnlessItsFormatIsGiven(String extension)
      throws IOException {
    Outcome refused = translate("a." + extension, "12\n".getBytes(UTF_8));
    assertThat(refused.status()).isOne();
    assertThat(refused.err()).contains("." + extension + " file", "cannot yet");
    Path file = folder.resolve("a." + extension);
    assertThat(Outcome.of("translate", "--model", model, "--format", "text", "--input", file).out())
        .isEqualTo("12\n");
  }

  @ParameterizedTest
  @CsvSource({
    "'<!DOCTYPE html>\n<p>la casa',--format html",
    "'{\n  \"casa\": \"la casa\"\n}',JSON",
    "'1\n00:00:01,000 --> 00:00:02,000\nla casa',--format srt",
    "%PDF-1.4,PDF"
  })
  void standardInputThatIsPlainlyNotTextIsRefused(String text, String advice) {
    Outcome outcome = Outcome.withInput(text.getBytes(UTF_8), "translate", "--model", model);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains(advice);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ISO-8859-15  | <meta charset="ISO-8859-15"> | <meta charset="utf-8">
          ISO-8859-15  | <!-- <meta charset=koi8-r> --><META CHARSET = latin9> | <!-- <meta charset=koi8-r> --><META CHARSET = utf-8>
          ISO-8859-15  | <?xml version="1.0" encoding="iso-8859-15"?><html> | <?xml version="1.0" encoding="utf-8"?><html>
          windows-1252 | <meta charset=latin1><meta http-equiv=Content-Type content='text/html; charset=iso-8859-1'> | <meta charset=utf-8><meta http-equiv=Content-Type content='text/html; charset=utf-8'>
          UTF-8        | <meta charset=iso-8859-1> | <meta charset=utf-8>
          UTF-8        | <html><head> | <html><head>
          UTF-8        | \uFEFF<html><head> | <html><head><meta charset="utf-8"/>
          UTF-16       | <!DOCTYPE html> | <!DOCTYPE html><meta charset="utf-8"/>
          UTF-16       | <hr> | \uFEFF<hr>
          windows-1252 | <html> | <html><meta charset="utf-8"/>
          """)
  void aPageIsReadAsItDeclaresAndDeclaresWhatIsWritten(String charset, String head, String expected)
      throws IOException {
    String body = "<pre>5 € al año</pre>";
    assertThat(translate("page.html", (head + body).getBytes(Charset.forName(charset))).out())
        .isEqualTo(expected + body);
  }

  @ParameterizedTest
  @CsvSource({"1", "2"})
  void aTranslatedFragmentHasOneByteOrderMark(int marks) throws IOException {
    byte[] page = ("\uFEFF".repeat(marks) + "<p>la casa tiene 2,5 kg").getBytes(UTF_8);
    assertThat(translate("page.html", page).out())
        .startsWith("\uFEFF<p>")
        .containsOnlyOnce("\uFEFF")
        .contains("2.5");
  }

  @Test
  void anUnknownEncodingIsRefusedByName() throws IOException {
    byte[] page = "<meta charset=klingon><pre>año</pre>".getBytes(Charset.forName("ISO-8859-1"));
    assertThat(translate("page.html", page).err()).contains("unknown encoding klingon");
  }

  @Test
  void theCommandSaysHowManyTermsItRead() throws IOException {
    Path terms = Files.writeString(folder.resolve("terms.tsv"), "niño\tchild\nPortal\n");
    assertThat(Outcome.of("translate", "--model", model, "--glossary", terms, "12").err())
        .contains("read 2 terms", "1 to translate, 1 to keep");
  }
}
