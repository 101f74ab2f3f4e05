package dev.llano.documents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.llano.ReadabilityTranslator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** LibreOffice saves each sample in an Office format, and then opens it and its translations. */
@Tag("office")
class LibreOfficeIT {
  /** What counts as structure: every element of the body, with these attributes. */
  private static final List<String> ATTRIBUTES =
      List.of(
          "xlink:href",
          "table:formula",
          "office:value",
          "table:name",
          "table:number-columns-spanned",
          "text:outline-level",
          "text:name",
          "presentation:class");

  @TempDir static Path folder;
  private static ReadabilityTranslator model;

  @BeforeAll
  static void openModel() {
    model = ReadabilityTranslator.create();
  }

  @AfterAll
  static void closeModel() {
    model.close();
  }

  @ParameterizedTest
  @CsvSource({
    "notice, fodt, docx, red card",
    "notice, fodt, odt,  red card",
    "prices, fods, xlsx, cold",
    "water,  fodp, pptx, boiled water"
  })
  void aTranslationOpensWithItsStructure(String name, String flat, String format, String bold)
      throws Exception {
    Path work = Files.createDirectory(folder.resolve(format));
    Path sample = work.resolve(name + "." + flat);
    Files.write(
        sample, Resources.toByteArray(Resources.getResource(getClass(), name + "." + flat)));
    convert(format, work, sample);
    Path source = work.resolve(name + "." + format);
    Fake.translate(Fake.shouting(), source);
    Path shouted = Files.move(Fake.output(source), work.resolve("shouted." + format));
    Fake.translate(model, source);
    Path english = Files.move(Fake.output(source), work.resolve("english." + format));
    Path opened = work.resolve("opened");
    convert(flat, opened, source, shouted, english);

    Element before = read(opened.resolve(name + "." + flat));
    Element loud = read(opened.resolve("shouted." + flat));
    Element after = read(opened.resolve("english." + flat));
    assertThat(structure(loud)).isEqualTo(structure(before));
    assertThat(structure(after)).containsExactlyInAnyOrderElementsOf(structure(before));
    assertThat(text(loud)).isEqualTo(text(before).toUpperCase(Locale.ROOT));
    assertThat(bold(loud)).isEqualTo(bold(before).toUpperCase(Locale.ROOT));
    assertThat(bold(after)).containsIgnoringCase(bold);
    assertThat(text(after)).doesNotContainPattern("[áéíóú]|\\b(?:la|el|del)\\b");
    if (flat.equals("fodt")) {
      assertThat(before.select("[fo:language=es]")).isNotEmpty();
      assertThat(after.select("[fo:language=es]")).isEmpty();
    }
  }

  private static void convert(String format, Path into, Path... files)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "soffice",
                "-env:UserInstallation=" + folder.resolve("profile").toUri(),
                "--headless",
                "--convert-to",
                format,
                "--outdir",
                into.toString()));
    List.of(files).forEach(file -> command.add(file.toString()));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    assertThat(printed).doesNotContain("Error");
  }

  private static Element read(Path file) throws IOException {
    return Jsoup.parse(Files.readString(file), "", Parser.xmlParser());
  }

  private static List<String> structure(Element document) {
    return document.select("office|body *, style|header *").not("text|span, text|s").stream()
        .map(element -> element.tagName() + ATTRIBUTES.stream().map(element::attr).toList())
        .toList();
  }

  private static String text(Element document) {
    Element copy = document.clone();
    copy.select("dc|creator, dc|date").remove();
    return String.join(
        "\n",
        copy.select("office|body :is(text|p, text|h), style|header:has(text|page-number)")
            .eachText());
  }

  private static String bold(Element document) {
    List<String> styles =
        document.select("style|style:has(> [fo:font-weight=bold])").eachAttr("style:name");
    return String.join(
        " ",
        document.select("office|body text|span").stream()
            .filter(span -> styles.contains(span.attr("text:style-name")))
            .map(Element::text)
            .toList());
  }
}
