package dev.llano.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreCommandTest {
  @Test
  void jsonHasTheCountsAndTheFormulas() throws IOException {
    JsonNode scores = Outcome.of("score", "--json", "The cat sat. It was magnificent.").json();
    assertThat(scores.get("sentences").asInt()).isEqualTo(2);
    assertThat(scores.get("words").asInt()).isEqualTo(6);
    assertThat(scores.get("syllables").asInt()).isEqualTo(9);
    assertThat(scores.get("difficultWords").asInt()).isEqualTo(1);
    assertThat(scores.get("fleschKincaidGrade").asDouble())
        .isCloseTo(0.39 * 3 + 11.8 * 1.5 - 15.59, within(1e-9));
  }

  @Test
  void theTextstatRulesCountAsThatPackageDoes() throws IOException {
    String text = "Go home. Sit down. Eat up.";
    assertThat(Outcome.of("score", "--json", text).json().get("sentences").asInt()).isEqualTo(3);
    assertThat(Outcome.of("score", "--json", "--rules", "textstat", text).json().get("sentences"))
        .hasToString("1");
  }

  @Test
  void eachLineGetsOneLineEvenWithoutAScore() {
    byte[] input = "One line.\n\n...\nThe last".getBytes(UTF_8);
    assertThat(Outcome.withInput(input, "score", "--lines", "--json").out().lines())
        .map(line -> line.contains("\"daleChall\":null"))
        .containsExactly(false, true, true, false);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "windows-1252"})
  void theEncodingAndTheLineEndsChangeNothing(String encoding) {
    String text = "The café isn’t open.\nWe left.\n";
    byte[] saved = text.replace("\n", "\r\n").getBytes(Charset.forName(encoding));
    assertThat(Outcome.withInput(saved, "score"))
        .isEqualTo(Outcome.withInput(text.getBytes(UTF_8), "score"))
        .satisfies(outcome -> assertThat(outcome.out()).contains("café"));
  }

  @Test
  void misuseAndFailureHaveTheirOwnStatus() {
    assertThat(Outcome.of("score", "--rules", "mine", "Hello").status()).isEqualTo(2);
    Outcome missing = Outcome.of("score", "--input", "absent.txt");
    assertThat(missing.status()).isEqualTo(1);
    assertThat(missing.err()).contains("absent.txt").hasLineCount(1);
  }
}
