package dev.llano.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.LlanoException;
import dev.llano.Translation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class XliffFileTest {
  private Path file;

  @BeforeEach
  void name(@TempDir Path folder) {
    file = folder.resolve("a.xlf");
  }

  static String version1(String units) {
    return """
        <xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">\
        <file original="a" source-language="es" datatype="plaintext"><body>%s</body></file></xliff>"""
        .formatted(units);
  }

  static String version2(String units) {
    return """
        <xliff version="2.0" srcLang="es" xmlns="urn:oasis:names:tc:xliff:document:2.0">\
        <file id="f">%s</file></xliff>"""
        .formatted(units);
  }

  private static String unit(String source) {
    return version1("<trans-unit id='1'><source>" + source + "</source></trans-unit>");
  }

  @Test
  void onlyMissingTargetsAreFilled() throws IOException {
    String units =
        """
        <trans-unit id="1"><source>uno</source></trans-unit>
        <trans-unit id="2"><source>dos</source><target>two</target></trans-unit>
        <trans-unit id="3"><source>tres</source><target state="new">tres</target></trans-unit>
        <trans-unit id="4"><source>cuatro</source><target state="new">four</target></trans-unit>
        <group translate="no"><trans-unit id="5"><source>cinco</source></trans-unit></group>
        <trans-unit id="6"><source>seis</source><target/></trans-unit>
        """;
    assertThat(Fake.shouting().file(file, version1(units)))
        .contains("target-language=\"en\"", ">UNO</target>", ">TRES</target>", ">SEIS</target>")
        .contains("<target>two</target>", ">four</target>", "cinco</source></trans-unit>");
  }

  @Test
  void version1MarksWhatNeedsReview() throws IOException {
    assertThat(Fake.shouting().file(file, unit("una duda")))
        .contains("state=\"needs-review-translation\"")
        .contains("UNA DUDA</target><note from=\"Llano\">Unsure</note>");
  }

  @Test
  void version2MarksWhatNeedsReviewAndItsSegmentsAreOneText() throws IOException {
    Fake fake = Fake.shouting();
    String unit =
        "<unit id='1'><originalData/><segment><source>Bien.</source></segment>"
            + "<segment><source>Una duda.</source></segment></unit>";
    assertThat(fake.file(file, version2(unit)))
        .contains("trgLang=\"en\"", ">Unsure</note></notes><originalData/>")
        .contains("<segment state=\"translated\"><source>Bien.</source><target>BIEN.</target>")
        .contains("<segment state=\"initial\" subState=\"llano:needs-review\">");
    assertThat(fake.calls).singleElement().satisfies(texts -> assertThat(texts).hasSize(1));
  }

  @Test
  void codesFollowTheirWords() throws IOException {
    Files.writeString(
        file,
        unit("casa <bpt id='1'>&lt;b></bpt>roja<ept id='1'>&lt;/b></ept> de <ph id='2'>{n}</ph>"));
    Fake.translate(
        (text, options) ->
            Translation.of(
                text.replaceAll("casa (.*)roja(.*) de (.*)", "$3's $1red$2 house &lt;3")),
        file);
    assertThat(Fake.output(file))
        .content()
        .contains(
            "><ph id=\"2\">{n}</ph>'s <bpt id=\"1\">&lt;b&gt;</bpt>red<ept id=\"1\">&lt;/b&gt;</ept>"
                + " house &lt;3</target>");
  }

  @Test
  void aPluralMessageWithCodesIsSentAsAMessage() throws IOException {
    String message = "{n, plural, one {un día} other {<x id=\"N\"/> días}}";
    Fake fake = new Fake(text -> text.replace("un día", "a day").replace("días", "days"));
    assertThat(fake.file(file, unit(message)))
        .contains("{n, plural, one {a day} other {<x id=\"N\"/> days}}</target>");
    assertThat(fake.calls.get(0).get(0)).doesNotContain("<");
  }

  @Test
  void theDeclaredEncodingIsReadAndCorrected() throws IOException {
    String source = "<?xml version='1.0' encoding='ISO-8859-15'?>" + unit("año ¤");
    assertThat(Fake.knowing(Map.of("año €", "year €")).file(file, source.getBytes(ISO_8859_1)))
        .contains("encoding=\"UTF-8\"", "<source>año €</source>", ">year €</target>");
  }

  @Test
  void commentsAndInstructionsOutsideTheRootStay() throws IOException {
    assertThat(Fake.shouting().file(file, "<!-- Aviso --><?tool a?>" + unit("uno")))
        .containsSubsequence("<?xml ", "<!-- Aviso -->", "<?tool a?>", "<xliff", ">UNO</target>");
  }

  @Test
  void anotherTargetLanguageIsRefused() {
    String source = unit("uno").replace("<file ", "<file target-language='fr' ");
    assertThatThrownBy(() -> Fake.shouting().file(file, source))
        .hasMessageContaining("a.xlf: its target-language is 'fr'");
  }

  @Test
  void nothingOutsideTheFileIsRead() throws IOException {
    Path other = Files.writeString(file.resolveSibling("other.txt"), "<not a DTD");
    String entity = "<!DOCTYPE xliff [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>" + unit("y &e;");
    assertThatThrownBy(() -> Fake.shouting().file(file, entity))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("external entity");
    String definition = "<!DOCTYPE xliff SYSTEM '" + other.toUri() + "'>" + unit("uno");
    assertThat(Fake.shouting().file(file, definition)).contains(">UNO</target>");
  }
}
