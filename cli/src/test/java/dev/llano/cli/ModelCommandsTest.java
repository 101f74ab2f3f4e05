package dev.llano.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.inference.internal.TinyCheckpoint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code model}, {@code evaluate} and {@code explain}, on a model with random weights. */
class ModelCommandsTest {
  @TempDir Path scratch;
  private Path model;

  @BeforeEach
  void importModel() throws IOException {
    model = TinyCheckpoint.model(scratch, true).path();
  }

  @Test
  void anExportIsDescribedAndVerifiedAndNonsenseIsWarnedOf() {
    Path copy = scratch.resolve("copy");
    assertThat(Outcome.of("model", "export", "--model", model, copy).status()).isZero();
    assertThat(Outcome.of("model", "info", copy).out()).contains("tiny", "int8", "very-simple");
    Outcome verified = Outcome.of("model", "verify", copy);
    assertThat(verified.status()).isZero();
    assertThat(verified.out()).contains("SHA-256", "El gobierno");
    assertThat(verified.err()).contains("do not look like translations");
  }

  @Test
  void verifyNamesADamagedFile() throws IOException {
    Files.writeString(model.resolve("decoder.onnx"), "cut short");
    Outcome outcome = Outcome.of("model", "verify", model);
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).contains("decoder.onnx", "llano model export").hasLineCount(1);
  }

  @Test
  void savedTranslationsAreMeasuredAsTheRunWas() throws IOException {
    Path source = Files.writeString(scratch.resolve("es"), "la casa\n\nel gato come\n");
    Path reference = Files.writeString(scratch.resolve("en"), "the house\n\nthe cat eats\n");
    Path saved = scratch.resolve("saved");
    Path report = scratch.resolve("report.html");
    String from = "--source=" + source;
    String to = "--reference=" + reference;
    Outcome run = Outcome.of("evaluate", from, to, "--model", model, "--save", saved, "--json");
    assertThat(run.json().get("levels")).hasSize(5);
    assertThat(Files.readAllLines(saved.resolve("very-complex.txt"))).hasSize(3);
    Outcome again =
        Outcome.of("evaluate", from, to, "--translations", saved, "--report", report, "--json");
    assertThat(again.out()).isEqualTo(run.out());
    assertThat(Jsoup.parse(report).select("svg")).hasSize(3);
  }

  @Test
  void explainDrawsAMapAtEachOfTwoLevels() throws IOException {
    Path page = scratch.resolve("page.html");
    assertThat(Outcome.of("explain", "--model", model, "--output", page, "la casa").status())
        .isZero();
    assertThat(Jsoup.parse(page).select("section:has(table.heat) h2").eachText())
        .containsExactly("very-simple", "very-complex");
    assertThat(Outcome.of("explain", "--levels", "simple", "la casa").status()).isEqualTo(2);
  }
}
