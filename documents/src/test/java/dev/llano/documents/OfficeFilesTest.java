package dev.llano.documents;

import static dev.llano.documents.Packages.cell;
import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.Translation;
import dev.llano.documents.DocumentTranslation.Sentence;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OfficeFilesTest {
  private static final String RED_HOUSE =
      "<w:p>" + run("casa ") + "<w:r><w:rPr><w:b/></w:rPr><w:t>roja</w:t></w:r></w:p>";

  @TempDir Path folder;

  private static String run(String text) {
    return "<w:r><w:t xml:space='preserve'>" + text + "</w:t></w:r>";
  }

  private Path docx(String body) throws IOException {
    return Packages.docx(folder.resolve("a.docx"), body);
  }

  private static Element body(Path input) throws IOException {
    return Packages.xml(Fake.output(input), "word/document.xml");
  }

  @Test
  void formattingFollowsItsWordsAndTheLanguageIsEnglish() throws IOException {
    Path file = docx(RED_HOUSE);
    Fake.translate(
        (text, options) ->
            Translation.of(text.replaceAll("casa (.*)roja(</span>)", "$1red$2 &lt;house&gt;")),
        file);
    assertThat(body(file).text()).isEqualTo("red <house>");
    assertThat(body(file).select("w|r:has(w|b)").text()).isEqualTo("red");
    assertThat(Packages.entry(Fake.output(file), "word/styles.xml")).contains("w:val=\"en-US\"");
  }

  @Test
  void paragraphsAreOneTextAndAreListedWithTheirWarnings() throws IOException {
    Fake fake = Fake.shouting();
    Path file = docx("<w:p>" + run("Tú &amp; yo") + "</w:p><w:p>" + run("Una duda") + "</w:p>");
    assertThat(Fake.translate(fake, file).sentences())
        .containsExactly(
            new Sentence("paragraph 1", "Tú & yo", "TÚ & YO", List.of()),
            new Sentence("paragraph 2", "Una duda", "UNA DUDA", List.of("Unsure")));
    assertThat(fake.calls).singleElement().satisfies(texts -> assertThat(texts).hasSize(1));
  }

  @Test
  void aTranslationThatLosesFormattingIsNotUsed() throws IOException {
    Path file = docx(RED_HOUSE);
    DocumentTranslation result =
        Fake.translate((text, options) -> Translation.of("<div>red house</div>"), file);
    assertThat(body(file).text()).isEqualTo("casa roja");
    assertThat(result.needsReview()).isTrue();
  }

  @Test
  void aFieldIsAWordAndABookmarksEndsKeepTheirOrder() throws IOException {
    Path file =
        docx(
            "<w:p>%s<w:fldSimple w:instr='PAGE'>%s</w:fldSimple>%s<w:bookmarkStart w:id='1' w:name='a'/>%s<w:bookmarkEnd w:id='1'/>%s</w:p>"
                .formatted(run("Página "), run("1"), run(" de "), run("libro"), run(" hoy")));
    Fake.translate(
        (text, options) -> {
          assertThat(text).containsPattern("Página <code.*</code> de <wbr");
          return Translation.of(text.replaceAll("(<wbr[^>]*>)libro(<wbr[^>]*>)", "$2book$1"));
        },
        file);
    assertThat(body(file).html()).containsSubsequence("bookmarkStart", "book<", "bookmarkEnd");
  }

  @Test
  void trackedChangesAreAcceptedWithAWarning() throws IOException {
    Path file =
        docx(
            "<w:p><w:ins w:id='1' w:author='A'>%s</w:ins><w:del w:id='2' w:author='A'><w:r><w:delText>viejo</w:delText></w:r></w:del></w:p>"
                .formatted(run("nuevo")));
    assertThat(Fake.translate(Fake.shouting(), file).warnings())
        .singleElement()
        .asString()
        .contains("tracked changes");
    assertThat(body(file).text()).isEqualTo("NUEVO");
  }

  @Test
  void aSlideGetsItsAlternativeTextAndLanguage() throws IOException {
    Path file =
        Packages.pptx(
            folder.resolve("a.pptx"), "<a:p><a:r><a:rPr lang='es-ES'/><a:t>Hola</a:t></a:r></a:p>");
    Fake.translate(Fake.shouting(), file);
    assertThat(Packages.entry(Fake.output(file), "ppt/slides/slide1.xml"))
        .contains("descr=\"UN PERRO\"", "name=\"Forma\"", "lang=\"en-US\"", ">HOLA<");
  }

  @Test
  void cellsThatFormulasCompareStayAndNoTextBecomesAFormula() throws IOException {
    String formula = "COUNTIF(A1:A1,\"pagado\")";
    Path file =
        Packages.xlsx(
            folder.resolve("a.xlsx"),
            "<row r='1'>%s%s%s<c r='D1'><f>%s</f><v>1</v></c></row>"
                .formatted(cell("A1", "Pagado"), cell("B1", "Suma"), cell("C1", "ab-12"), formula),
            "");
    DocumentTranslation result = Fake.translate(new Fake(text -> "=1+1"), file);
    assertThat(result.warnings()).singleElement().asString().contains("Hoja!A1", "Pagado");
    assertThat(Packages.xml(Fake.output(file), "xl/sharedStrings.xml").select("si").eachText())
        .containsExactly("Pagado", "=1+1", "ab-12");
    assertThat(Packages.xml(Fake.output(file), "xl/worksheets/sheet1.xml").select("f").eachText())
        .containsExactly(formula);
  }

  @Test
  void aTablesColumnsFollowTheirHeadersAndStayDistinct() throws IOException {
    Path file =
        Packages.xlsx(
            folder.resolve("a.xlsx"),
            "<row r='1'>%s%s</row>".formatted(cell("A1", "Monto"), cell("B1", "Importe")),
            "<tableColumn id='1' name='Monto'/><tableColumn id='2' name='Importe'/>");
    Fake fake = Fake.knowing(Map.of("Monto", "Amount", "Importe", "Amount"));
    assertThat(Fake.translate(fake, file).warnings())
        .singleElement()
        .asString()
        .contains("Importe");
    Path output = Fake.output(file);
    assertThat(Packages.xml(output, "xl/tables/table1.xml").select("tableColumn").eachAttr("name"))
        .containsExactly("Amount", "Importe");
  }

  @Test
  void aColumnThatAFormulaNamesKeepsItsHeader() throws IOException {
    String formula = "SUM(T[[#This Row],[Monto]])";
    Path file =
        Packages.xlsx(
            folder.resolve("mi hoja #1 al 100%.xlsx"),
            "<row r='1'>%s%s<c r='C1'><f>%s</f></c></row>"
                .formatted(cell("A1", "Monto"), cell("B1", "Cosa"), formula),
            "<tableColumn id='1' name='Monto'/><tableColumn id='2' name='Cosa'/>");
    assertThat(Fake.translate(Fake.shouting(), file).needsReview()).isTrue();
    Path output = Fake.output(file);
    assertThat(Packages.xml(output, "xl/tables/table1.xml").select("tableColumn").eachAttr("name"))
        .containsExactly("Monto", "COSA");
    assertThat(Packages.entry(output, "xl/worksheets/sheet1.xml")).contains(formula);
  }

  @Test
  void anOpenDocumentKeepsItsNotesFieldsAndDeletions() throws IOException {
    String body =
        """
        <text:tracked-changes><text:p>viejo &amp; borrado</text:p></text:tracked-changes>\
        <text:p>uno<text:note><text:note-citation>i</text:note-citation><text:note-body>\
        <text:p>dos</text:p></text:note-body></text:note> tres <text:date>abril</text:date>\
        <text:s text:c="4"/>cuatro</text:p>""";
    Path file = Packages.odt(folder.resolve("a.odt"), body);
    Fake.translate(Fake.shouting(), file);
    assertThat(Packages.entry(Fake.output(file), "content.xml"))
        .contains("fo:language=\"en\"", "fo:country=\"US\"")
        .contains(
            body.replace("uno", "UNO")
                .replace("dos", "DOS")
                .replace("tres", "TRES")
                .replace("cuatro", "CUATRO"));
  }
}
