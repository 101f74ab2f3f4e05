package dev.llano.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import dev.llano.LlanoException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
  private static LineReader open(byte[] bytes) {
    return TextFiles.open(new ByteArrayInputStream(bytes), "sample");
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "UTF-16LE,false",
    "UTF-16LE,true",
    "UTF-16BE,false",
    "UTF-16BE,true",
    "windows-1252,false"
  })
  void everyEncodingGivesTheSameText(String charset, boolean mark) {
    String text = "plain\n".repeat(20_000) + "SÍ…\r\n“¿Cuántos años?” 5 €\n\nfin";
    byte[] bytes = ((mark ? "\uFEFF" : "") + text).getBytes(Charset.forName(charset));
    assertThat(open(bytes).readAll(1 << 20)).isEqualTo(text);
  }

  @Test
  void linesEndOnlyAtLineFeeds() {
    LineReader reader = open("a\rb\u2028c\u0085d\r\ne".getBytes(UTF_8));
    assertThat(reader.readLine()).isEqualTo("a\rb\u2028c\u0085d");
    assertThat(reader.lineEnd()).isEqualTo("\r\n");
    assertThat(reader.readLine()).isEqualTo("e");
    assertThat(reader.lineEnd()).isEmpty();
    assertThat(reader.readLine()).isNull();
  }

  @Test
  void aLineIsReturnedWithoutReadingPastIt() throws IOException {
    InputStream failing = InputStream.nullInputStream();
    failing.close();
    InputStream pipe =
        new SequenceInputStream(new ByteArrayInputStream("y\n".getBytes(UTF_8)), failing);
    assertThat(TextFiles.open(pipe, "pipe").readLine()).isEqualTo("y");
  }

  @Test
  void damagedUtf8IsRefusedWithItsLine() {
    byte[] bytes = Bytes.concat("más añejo\nca".getBytes(UTF_8), new byte[] {(byte) 0xf1, 'a'});
    assertThatThrownBy(() -> open(bytes).readAll(100))
        .hasMessageContaining("sample, line 2: not valid UTF-8");
  }

  @Test
  void overlongTextIsRefused() {
    assertThatThrownBy(() -> open(new byte[17 << 20]).readLine()).hasMessageContaining("limit");
    assertThatThrownBy(() -> open("abc\nd".getBytes(UTF_8)).readAll(4))
        .hasMessageContaining("limit of 4");
  }

  @Property(tries = 300, seed = "1")
  void anyBytesAreReadOrRefusedByName(@ForAll byte[] bytes) {
    try {
      assertThat(open(bytes).readAll(1 << 20)).doesNotContain("\0");
    } catch (LlanoException e) {
      assertThat(e).hasMessageContaining("sample");
    }
  }

  @Test
  void missingFilesAreNamed(@TempDir Path folder) {
    assertThatThrownBy(() -> TextFiles.open(folder.resolve("x.txt")))
        .hasMessageContaining("x.txt: no such file");
    assertThatThrownBy(() -> AtomicFile.create(folder.resolve("no/x.txt")))
        .hasMessageContaining("x.txt: no such file");
  }

  @Test
  void anUncommittedFileLeavesNoTrace(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("out.txt");
    AtomicFile.writeString(file, "año");
    try (AtomicFile atomic = AtomicFile.create(file)) {
      atomic.write("half".repeat(10_000));
    }
    assertThat(Files.readString(file)).isEqualTo("año");
    assertThat(folder.toFile().list()).containsExactly("out.txt");
  }
}
