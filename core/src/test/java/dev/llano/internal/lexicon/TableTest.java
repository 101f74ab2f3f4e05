package dev.llano.internal.lexicon;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.LlanoException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableTest {
  private static final Map<String, String> ROWS =
      Map.of("a", "1", "a ciegas", "2\t3", "año", "", "ánimo", "4", "z", "5");

  @TempDir Path folder;

  @Test
  void findsEveryKeyAndNoOther() throws IOException {
    Table.write(Files.newOutputStream(file()), "words", "", ROWS);
    Table table = read();
    ROWS.forEach((key, value) -> assertThat(table.get(key)).isEqualTo(value));
    assertThat(List.of("", "añ", "b", "zz", "ú")).allMatch(key -> table.get(key) == null);
    List<String> keys = new ArrayList<>();
    table.forEachWithPrefix("a", (key, value) -> keys.add(key));
    assertThat(keys).containsExactly("a", "a ciegas", "año");
  }

  @Test
  void everyTruncatedTableIsRefused() throws IOException {
    Table.write(Files.newOutputStream(file()), "words", "", ROWS);
    byte[] whole = Files.readAllBytes(file());
    for (int length = 0; length < whole.length; length++) {
      Files.write(file(), Arrays.copyOf(whole, length));
      assertThatThrownBy(this::read)
          .isInstanceOf(LlanoException.class)
          .hasMessageContaining("words.tsv.gz is corrupt");
    }
  }

  @ParameterizedTest
  @CsvSource({"llano-words 0,too old", "llano-words 2,too new", "llano-other 1,corrupt"})
  void tellsOldFromNewFromForeign(String header, String complaint) throws IOException {
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file()))) {
      out.write((header + "\t\n").getBytes(UTF_8));
    }
    assertThatThrownBy(this::read).hasMessageContaining(complaint);
  }

  private Path file() {
    return folder.resolve(Table.fileName("words"));
  }

  private Table read() {
    return Table.in(folder).read("words");
  }
}
