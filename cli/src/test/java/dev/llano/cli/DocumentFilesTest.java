package dev.llano.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentFilesTest extends TreeFixture {
  private static final Map<String, String> LETTER =
      Map.of(
          "[Content_Types].xml",
          """
          <Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
          <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
          <Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
          </Types>""",
          "_rels/.rels",
          """
          <Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
          <Relationship Id="r1" Target="word/document.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/>
          </Relationships>""",
          "word/_rels/document.xml.rels",
          "<Relationships xmlns=\"http://schemas.openxmlformats.org/package/2006/relationships\"/>",
          "word/document.xml",
          """
          <w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
          <w:body><w:p><w:r><w:t>Guardar</w:t></w:r></w:p></w:body></w:document>""");

  /** Writes a Word file that says "Guardar". */
  static Path letter(Path folder) throws IOException {
    Path source = folder.resolve("carta.docx");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(source))) {
      for (Map.Entry<String, String> part : LETTER.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return source;
  }

  @Test
  void aWordFileBecomesAWordFileAndIsNeverPrinted() throws IOException {
    Path source = letter(scratch);
    Path letter = scratch.resolve("letter.docx");
    assertThat(translate("--input", source, "--output", letter)).isEqualTo(new Outcome(0, "", ""));
    try (FileSystem zip = FileSystems.newFileSystem(letter)) {
      assertThat(Files.readString(zip.getPath("word/document.xml"))).contains(">Save<");
    }
    assertThat(translate("--input", source).err()).contains("give --output");
  }

  @ParameterizedTest
  @CsvSource({
    "a.json,'{\"Guardar\": \"%s\"}'",
    "a.YML,'Guardar: %s\n'",
    "a.properties,'Guardar=%s\n'"
  })
  void aDataFileIsPrintedWithItsKeysKept(String name, String template) throws IOException {
    assertThat(translate("--input", put(name, template.formatted("Guardar"))))
        .isEqualTo(new Outcome(0, template.formatted("Save"), ""));
  }

  @ParameterizedTest
  @CsvSource({"a.docx,b.pdf", "a.docx,b.txt", "a.docx,b.odt", "a.txt,b.docx", "a.html,b.pdf"})
  void anOutputsNameCannotAskForAnotherFormat(String input, String output) throws IOException {
    assertThat(translate("--input", put(input, "Guardar"), "--output", in.resolve(output)).err())
        .contains("keeps the format of its source");
    assertThat(contents(in)).containsOnlyKeys(input);
  }

  @Test
  void theFormatCanBeNamed() throws IOException {
    Path file = put("a.arb", "[\"Guardar\"]");
    assertThat(translate("--input", file, "--format=JSON").out()).isEqualTo("[\"Save\"]");
    assertThat(translate("--format=json", "[]").err()).contains("--input");
    assertThat(translate("--input", file, "--format=pdf").err()).contains("text", "docx");
  }

  @Test
  void onlyTheChosenColumnsAreTranslated() throws IOException {
    Path table = put("a.csv", "clave,texto,nota\nGuardar,Guardar,Guardar\n");
    assertThat(translate("--input", table, "--columns=texto,3").out())
        .isEqualTo("clave,texto,nota\nGuardar,Save,Save\n");
    assertThat(translate("--columns=texto", "Guardar").status()).isEqualTo(2);
  }

  @Test
  void aWarningNamesItsPlace() throws IOException {
    assertThat(translate("--input", put("a.properties", "room=" + FRENCH)).err())
        .containsSubsequence("llano: warning: ", "room", "Spanish");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theOutputIsWrittenAsAnyOther() throws IOException {
    Path source = put("a.json", "[\"Guardar\"]");
    Path target = put("b.json", "[]");
    Path link = Files.createLink(scratch.resolve("link"), target);
    assertThat(translate("--input", source, "--output", target).status()).isZero();
    assertThat(link).hasContent("[\"Save\"]");
    assertThat(translate("--input", source, "--output", source).err()).contains("the same file");
    Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("r--r--r--"));
    assertThat(translate("--input", source, "--output", target).err()).contains("read-only");
  }

  @Test
  void plainTextLoadsNoLibraryOfDocuments() throws Exception {
    Path log = scratch.resolve("classes.log");
    Process run =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-verbose:class",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "translate",
                "--model=" + model,
                "--input=" + put("a.txt", "Guardar"))
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    assertThat(run.waitFor()).isZero();
    assertThat(Files.readAllLines(log))
        .anyMatch(line -> line.contains("dev.llano.cli.TranslateCommand"))
        .noneMatch(line -> line.contains("net.sf.okapi") || line.contains("com.ibm.icu"));
  }
}
