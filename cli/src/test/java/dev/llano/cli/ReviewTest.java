package dev.llano.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ReviewTest extends TreeFixture {
  private Path review;

  @BeforeEach
  void nameReview() {
    review = scratch.resolve("review.html");
  }

  private Document page() throws IOException {
    return Jsoup.parse(review);
  }

  @Test
  void eachSentenceStandsBesideItsEnglishAndADoubtfulOneIsMarked() throws IOException {
    Outcome outcome = translate("--review", review, "Guardar\n\n" + FRENCH);
    assertThat(outcome.out()).startsWith("Save\n");
    assertThat(page().select("tr.clear > *").eachText())
        .containsExactly("line 1", "Guardar", "Save");
    assertThat(page().select("tr.review").text()).contains("line 3", FRENCH, "seem to be Spanish");
    assertThat(page().text()).contains("Sentences to review: 1 of 2");
  }

  @Test
  void aFolderHasOnePageThatAlsoNamesWhatFailed() throws IOException {
    put("a.html", "<p>Contrase<b>&ntilde;</b>a</p>");
    put("b.json", "{\"save\": \"Guardar\"}");
    put("c.txt", "Guardar\n\0");
    put(
        "d.srt",
        "1\n0:00:01,0 --> 0:00:02,0\nThe dog is\n\n2\n0:00:02,0 --> 0:00:03,0\nin the house.");
    review = out.resolve("review.html");
    assertThat(translateTree("--review", review).status()).isOne();
    assertThat(page().select("td[lang=es]").eachText())
        .containsExactly("Contraseña", "Guardar", "The dog is in the house.");
    assertThat(page().select("section").get(1).text()).contains("b.json", "save", "Save");
    assertThat(page().select("#omitted li").text()).contains("c.txt", "NUL");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void noTextAndNoNameBecomesMarkup() throws IOException {
    put("<i>a.html", "<p>&lt;script&gt;ñu&lt;/script&gt;");
    put("<i>b.pdf", "");
    put("c.json", "{\"<u>\": \"ñu\"}");
    Path terms = Files.writeString(scratch.resolve("terms.tsv"), "ñu\t<img src=x>\n");
    translateTree("--review", review, "--glossary", terms);
    assertThat(page().select("script, img, i, u")).isEmpty();
    assertThat(page().text()).contains("<i>a.html", "<i>b.pdf", "<u>", "<script>ñu", "<img src=x>");
  }

  @Test
  void thePageReplacesNoInputAndNoOutput() throws IOException {
    Path source = put("a.html", "Guardar");
    for (Outcome outcome :
        new Outcome[] {
          translate("--input", source, "--review", source),
          translate("--input", source, "--output", review, "--review", review),
          translateTree("--review", source),
          translateTree("--review", out.resolve("a.html"))
        }) {
      assertThat(outcome.status()).isNotZero();
    }
    assertThat(contents(scratch)).containsOnlyKeys("es/a.html").containsValue("Guardar");
  }

  @Test
  void aPageThatCannotBeWrittenStopsTheRunAtItsStart() {
    Outcome outcome = translate("--review", scratch.resolve("missing/review.html"), "Guardar");
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("Cannot write", "review.html");
  }
}
