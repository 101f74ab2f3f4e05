package dev.llano.bpe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BpeCodesTest {
  @Property(seed = "1", tries = 100)
  void learningEqualsRecountingAfterEveryMerge(
      @ForAll @Size(max = 20)
          List<@CharRange(from = 'a', to = 'c') @StringLength(min = 1, max = 9) String> words) {
    Map<String, Long> counts = new HashMap<>();
    words.forEach(word -> counts.merge(word, 1L, Long::sum));
    assertThat(BpeCodes.learn(counts, 30).lines()).isEqualTo(learnSlowly(words, 30));
  }

  @Test
  void bothVersionsOfTheFileSegment(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("codes");
    Files.writeString(file, "\ufeff#version: 0.2\r\nl o\r\nlo w</w>\r\n\r\n");
    assertThat(BpeCodes.read(file).segment("lowlow")).containsExactly("lo@@", "w@@", "low");
    assertThat(BpeCodes.read(file).segment("low", "lo@@"::equals)).containsExactly("lo@@", "w");
    Files.writeString(file, "l o\nlo w\nlow </w>\n");
    assertThat(BpeCodes.read(file).segment("lowlow")).containsExactly("low@@", "low");
    assertThat(BpeCodes.read(file).segment("lo😀")).containsExactly("lo@@", "😀");
  }

  @Test
  void aBadLineIsNamed(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("codes"), "#version: 0.2\na b\na b 17\n");
    assertThatThrownBy(() -> BpeCodes.read(file)).hasMessageContainingAll("line 3", "a b 17");
  }

  private static List<String> learnSlowly(List<String> text, int limit) {
    List<String> lines = new ArrayList<>(List.of("#version: 0.2"));
    List<List<String>> words = text.stream().map(word -> BpeCodes.letters(word, false)).toList();
    while (lines.size() <= limit) {
      TreeMap<String, Integer> pairs = new TreeMap<>();
      for (List<String> word : words) {
        for (int i = 1; i < word.size(); i++) {
          pairs.merge(word.get(i - 1) + " " + word.get(i), 1, Integer::sum);
        }
      }
      String best =
          pairs.descendingMap().entrySet().stream()
              .filter(pair -> pair.getValue() > 1)
              .max(Map.Entry.comparingByValue())
              .map(Map.Entry::getKey)
              .orElse(null);
      if (best == null) {
        break;
      }
      lines.add(best);
      for (List<String> word : words) {
        for (int i = 1; i < word.size(); i++) {
          if (best.equals(word.get(i - 1) + " " + word.get(i))) {
            word.set(i - 1, word.get(i - 1) + word.remove(i));
          }
        }
      }
    }
    return lines;
  }
}
