package dev.llano.documents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.Level;
import dev.llano.LlanoException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentTranslatorTest {
  private final DocumentTranslator documents = DocumentTranslator.of(Fake.shouting());

  @TempDir Path folder;

  private void assertRefused(Path file, String reason) {
    assertThatThrownBy(() -> Fake.translate(Fake.shouting(), file))
        .isInstanceOf(LlanoException.class)
        .hasMessageContainingAll(file.getFileName().toString(), reason);
    assertThat(Fake.output(file)).doesNotExist();
  }

  @Test
  void theExtensionTellsTheFormatUnlessAnOptionDoes() throws IOException {
    assertThat(DocumentFormat.of(Path.of("CARTA.Docx"))).contains(DocumentFormat.DOCX);
    assertThat(DocumentTranslator.supports(Path.of("carta.doc"))).isFalse();
    Path file = Files.writeString(folder.resolve("a.lang"), "a=hola");
    assertRefused(file, "none of the extensions");
    DocumentOptions options =
        DocumentOptions.of(Level.SIMPLE).withFormat(DocumentFormat.PROPERTIES);
    documents.translate(file, Fake.output(file), options);
    assertThat(Fake.output(file)).hasContent("a=HOLA");
  }

  @Test
  void aFailureLeavesAnEarlierOutputAndNoOtherFile() throws IOException {
    Path file = Files.writeString(folder.resolve("a.json"), "[\"hola\"]");
    Path output = Files.writeString(Fake.output(file), "earlier");
    Fake failing =
        new Fake(
            text -> {
              throw new LlanoException("Timed out");
            });
    assertThatThrownBy(() -> Fake.translate(failing, file)).hasMessage("Timed out");
    assertThat(output).hasContent("earlier");
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void theOutputIsNeitherTheInputNorOfAnotherFormat() throws IOException {
    Path file = Files.writeString(folder.resolve("a.json"), "[\"hola\"]");
    assertThatThrownBy(() -> documents.translate(file, file, Level.SIMPLE))
        .isInstanceOf(LlanoException.class);
    assertThatThrownBy(() -> documents.translate(file, folder.resolve("a.docx"), Level.SIMPLE))
        .hasMessageContaining("is a JSON file");
    assertThat(file).hasContent("[\"hola\"]");
  }

  @Test
  void whatIsNoOfficeFileIsRefusedWithTheCause() throws IOException {
    assertRefused(folder.resolve("none.docx"), "no such file");
    assertRefused(Files.writeString(folder.resolve("text.docx"), "Hola"), "damaged");
    byte[] compound = {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0, 0};
    assertRefused(Files.write(folder.resolve("locked.xlsx"), compound), "password");
    assertRefused(Packages.docx(folder.resolve("word.pptx"), ""), "not a PPTX");
    assertRefused(Packages.docx(folder.resolve("word.odt"), ""), "not an OpenDocument");
    assertRefused(Packages.docx(folder.resolve("cut.docx"), "<w:p>"), "word/document.xml");
  }

  @Test
  void filesOverALimitAreRefused() throws IOException {
    Map<String, String> many = new HashMap<>();
    for (int i = 0; i <= Archive.MAX_ENTRIES; i++) {
      many.put("word/" + i, "");
    }
    assertRefused(Packages.zip(folder.resolve("many.docx"), many), "10,000 entries");
    assertRefused(declaring("word/a.xml", Archive.MAX_XML_BYTES + 1), "32 MiB");
    assertRefused(declaring("word/a.png", Archive.MAX_BYTES + 1), "1 GiB");
    assertRefused(declaring("word/a.xml", 10), "not the size that it declares");
    assertRefused(Files.write(folder.resolve("a.csv"), new byte[TextFile.MAX_BYTES + 1]), "16 MiB");
  }

  @Test
  void aLongDocumentIsCutBetweenParagraphs() throws IOException {
    String paragraph = "<text:p>" + "Una frase. ".repeat(100) + "</text:p>";
    Path file = Packages.odt(folder.resolve("a.odt"), paragraph.repeat(300));
    Fake fake = Fake.shouting();
    assertThat(Fake.translate(fake, file).sentences()).hasSize(300);
    assertThat(fake.calls).singleElement().satisfies(texts -> assertThat(texts).hasSize(2));
    assertThat(Packages.entry(Fake.output(file), "content.xml")).doesNotContain("frase");
  }

  /** An archive whose directory gives a false size for its one entry. */
  private Path declaring(String name, long size) throws IOException {
    Path file = Packages.zip(folder.resolve("false.docx"), Map.of(name, "x".repeat(1000)));
    byte[] bytes = Files.readAllBytes(file);
    int directory = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("PK\001\002");
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(directory + 24, (int) size);
    return Files.write(file, bytes);
  }
}
