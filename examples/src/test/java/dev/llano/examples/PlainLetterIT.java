package dev.llano.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlainLetterIT {
  @Test
  void theLetterIsEnglishWithItsFormatting(@TempDir Path folder) throws Exception {
    Path letter = folder.resolve("letter.docx");
    assertThat(Program.output(PlainLetter.class, "carta.docx", letter.toString()).get(0))
        .startsWith("Translated");
    try (ZipFile zip = new ZipFile(letter.toFile())) {
      Element body =
          Jsoup.parse(
              zip.getInputStream(zip.getEntry("word/document.xml")),
              "UTF-8",
              "",
              Parser.xmlParser());
      assertThat(body.text()).contains("Dear", "museum", "buy").doesNotContain("museo");
      assertThat(body.select("w|r:has(w|b)").text()).contains("water", "bottle");
      assertThat(body.select("w|hyperlink").text()).contains("form");
      assertThat(body.select("w|tc").eachText()).hasSize(4).contains("8:30");
    }
  }
}
