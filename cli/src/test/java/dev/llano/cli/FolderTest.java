package dev.llano.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class FolderTest extends TreeFixture {
  @Test
  void eachFileKeepsItsPlaceAndItsFormat() throws IOException {
    put("a.txt", "Guardar\n");
    put("guía/b.MD", "# Guardar\n");
    put("guía/más/c.html", "<b>Guardar</b><script>Guardar</script>");
    put("d.json", "{\"Guardar\": \"Guardar\"}");
    put("empty.txt", "");
    Outcome outcome = translateTree();
    assertThat(contents(out))
        .isEqualTo(
            Map.of(
                "a.txt", "Save\n",
                "guía/b.MD", "# Save\n",
                "guía/más/c.html", "<b>Save</b><script>Guardar</script>",
                "d.json", "{\"Guardar\": \"Save\"}",
                "empty.txt", ""));
    assertThat(outcome.status()).isZero();
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err()).contains("5/5").endsWith("5 translated" + System.lineSeparator());
  }

  @Test
  void badFilesAreListedAndStopNoOther() throws IOException {
    put("a.json", "{\"a\": ");
    put("b.pdf", "%PDF-1.4");
    put("c.txt", "Guardar\n\0");
    put("d.docx", "no archive");
    put("e.txt", "Guardar");
    Outcome outcome = translateTree();
    assertThat(contents(out)).isEqualTo(Map.of("e.txt", "Save"));
    assertThat(outcome.status()).isOne();
    assertThat(outcome.err())
        .containsSubsequence(
            "failed: a.json",
            "failed: b.pdf: it is a .pdf file",
            "failed: c.txt",
            "NUL",
            "failed: d.docx",
            "1 translated, 4 failed");
  }

  @Test
  void otherFilesAreSkippedByNameOrCopiedAndHiddenOnesNeither() throws IOException {
    for (String name : new String[] {"a.txt", "b.png", "LEEME", ".env", ".git/c.txt", "~$d.docx"}) {
      put(name, "Guardar");
    }
    Outcome outcome = translateTree();
    assertThat(outcome.status()).isZero();
    assertThat(outcome.err()).contains("skipped: b.png", "1 translated, 2 skipped, 3 hidden");
    assertThat(contents(out)).containsOnlyKeys("a.txt");

    put("e.pdf", "%PDF-1.4");
    assertThat(translateTree("--copy-others", "--existing=keep").status()).isZero();
    assertThat(contents(out))
        .isEqualTo(
            Map.of("a.txt", "Save", "b.png", "Guardar", "LEEME", "Guardar", "e.pdf", "%PDF-1.4"));
  }

  @Test
  void aFolderOfNoKnownFormatIsRefusedUnlessOneIsGiven() throws IOException {
    put("LEEME", "Guardar");
    assertThat(translateTree().err()).contains("holds no file", "--format");
    assertThat(out).doesNotExist();
    assertThat(translateTree("--format=text").status()).isZero();
    assertThat(out.resolve("LEEME")).hasContent("Save");
  }

  @Test
  void anExistingOutputIsReplacedOnlyWhenAsked() throws IOException {
    put("a.txt", "Guardar");
    put("b.txt", "Guardar");
    Files.writeString(Files.createDirectory(out).resolve("a.txt"), "Corrected");
    Outcome refused = translateTree();
    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("a.txt exists", "--existing");
    assertThat(contents(out)).isEqualTo(Map.of("a.txt", "Corrected"));

    assertThat(translateTree("--existing=keep").err()).contains("1 translated, 1 kept");
    assertThat(contents(out)).isEqualTo(Map.of("a.txt", "Corrected", "b.txt", "Save"));
    assertThat(translateTree("--existing=replace").status()).isZero();
    assertThat(out.resolve("a.txt")).hasContent("Save");
  }

  @Test
  void theOutputTheGlossaryAndTheReviewAreNoInputsThoughTheyLieAmongThem() throws IOException {
    put("a.txt", "ñu");
    Path terms = put("terms.csv", "ñu,gnu\n");
    out = in.resolve("en");
    for (int run = 0; run < 2; run++) {
      Outcome outcome =
          translateTree(
              "--existing=replace", "--glossary", terms, "--review", in.resolve("r.html"));
      assertThat(outcome.status()).as(outcome.err()).isZero();
      assertThat(contents(out)).isEqualTo(Map.of("a.txt", "gnu"));
    }
  }

  @Test
  void noInputIsOverwrittenWhenTheOutputFolderHoldsTheInput() throws IOException {
    Path source = put("a.txt", "Guardar");
    put("es/a.txt", "Cancelar");
    out = scratch;
    Outcome outcome = translateTree("--existing=replace");
    assertThat(outcome.err()).contains("is being read", "1 translated, 1 failed");
    assertThat(source).hasContent("Guardar");
    assertThat(scratch.resolve("a.txt")).hasContent("Save");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void linksAreNotReadAndNoneLeadsAnOutputOntoAnInput() throws IOException {
    Path source = put("a.txt", "Guardar");
    put("b.txt", "Cancelar");
    Files.createSymbolicLink(in.resolve("c.txt"), Files.writeString(scratch.resolve("c"), "Sí"));
    Files.createSymbolicLink(in.resolve("loop"), in);
    Files.createLink(Files.createDirectory(out).resolve("b.txt"), source);
    Path alias = Files.createSymbolicLink(scratch.resolve("alias"), in);
    Outcome outcome = translate("--input", alias, "--output", out, "--existing=replace");
    assertThat(outcome.err()).contains("c.txt: it is a link", "1 translated, 2 skipped, 1 failed");
    assertThat(contents(out)).isEqualTo(Map.of("a.txt", "Save", "b.txt", "Guardar"));
    assertThat(translate("--input", alias, "--output", in).err()).contains("the same folder");
  }

  @Test
  void misuseIsRefusedBeforeAnythingIsWritten() throws IOException {
    Path file = put("a.txt", "Guardar");
    assertThat(translate("--input", in).err()).contains("give --output a folder");
    assertThat(translate("--input", in, "--output", file).err()).contains("is a file");
    assertThat(translateTree("--json").status()).isEqualTo(2);
    assertThat(translateTree("Hola").status()).isEqualTo(2);
    assertThat(contents(scratch)).isEqualTo(Map.of("es/a.txt", "Guardar"));
  }

  @Test
  void aModelThatFailsToLoadIsBlamedOnNoFile() throws IOException {
    put("a.txt", "Guardar");
    Outcome outcome = Outcome.of("translate", "--model", in, "--input", in, "--output", out);
    assertThat(outcome.status()).isOne();
    assertThat(outcome.err()).doesNotContain("a.txt");
    assertThat(out).doesNotExist();
  }

  @Test
  void eachFileHasItsOwnWarningsAndItsOwnFirstUseOfATerm() throws IOException {
    put("a.txt", "Contraseña.\nContraseña.\n");
    put("b.txt", "Contraseña.\n\n" + FRENCH);
    Path terms = Files.writeString(scratch.resolve("terms.tsv"), "password\ta secret word\n");
    assertThat(translateTree("--explanations", terms).err()).contains("warning: b.txt: line 3: ");
    assertThat(contents(out).values()).hasSize(2).allMatch(text -> text.contains("secret word"));
  }
}
