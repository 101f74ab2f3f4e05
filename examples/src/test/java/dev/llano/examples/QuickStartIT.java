package dev.llano.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.readability.ReadabilityScorer;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuickStartIT {
  @Test
  void printsAnEasierAndThenAHarderTranslation() throws Exception {
    List<String> lines = Program.output(QuickStart.class);
    assertThat(lines).hasSize(2).allMatch(line -> line.endsWith("."));
    assertThat(lines.get(0)).contains("tried", "before");
    assertThat(daleChall(lines.get(0))).isLessThan(daleChall(lines.get(1)));
  }

  private static double daleChall(String text) {
    return ReadabilityScorer.standard().score(text).orElseThrow().daleChall();
  }
}
