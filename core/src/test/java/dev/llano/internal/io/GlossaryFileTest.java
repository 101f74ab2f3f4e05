package dev.llano.internal.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.LlanoException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GlossaryFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "niño\tchild\nPortal\n",
        "\uFEFFniño\tchild\r\n\r\nPortal\t\r\n",
        "sep=;\nniño;child\nPortal;\n",
        "English,Note,Spanish\nchild,\"a, b\",niño\n,,Portal",
        "# Terms\n```tsv\nniño\tchild\nPortal\n```\n"
      })
  void everyWayOfSavingGivesTheSameTerms(String text) throws IOException {
    assertThat(GlossaryFile.read(Files.writeString(folder.resolve("terms"), text)))
        .isEqualTo(Map.of("niño", "child", "Portal", "Portal"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a\tb\na\tc", "a\tb\n\tc", "a\tb\nc\td\te", "a\tb\n\"c\td"})
  void aFaultNamesItsLine(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("terms"), text);
    assertThatThrownBy(() -> GlossaryFile.read(file))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("line 2");
  }
}
