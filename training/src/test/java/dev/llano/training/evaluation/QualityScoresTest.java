package dev.llano.training.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The expected figures are sacreBLEU 2.6.0's. */
class QualityScoresTest {
  private static void assertScores(
      List<String> lines, List<String> references, double bleu, double chrf) {
    assertThat(Bleu.score(lines, references)).isCloseTo(bleu, within(1e-5));
    assertThat(Chrf.score(lines, references)).isCloseTo(chrf, within(1e-5));
  }

  @Test
  void symbolsNumbersAndEntitiesAreTokenizedAndShortOutputIsPenalised() {
    assertScores(
        List.of("The cat sat on the mat.", "It costs $3,000.50 (or 2-3 &quot;units&quot;)."),
        List.of("The cat is on the mat.", "It costs $3,000.50, or 2-3 \"units\", today."),
        56.603521,
        58.223896);
  }

  @Test
  void ordersWithoutAMatchAreSmoothed() {
    assertScores(List.of("a b x c d y"), List.of("a b c d"), 22.957488, 37.453184);
  }

  @Test
  void emptyAndVeryShortLinesScore() {
    assertScores(List.of("Hi 🙂", ""), List.of("Hi", "there"), 0.0, 27.495379);
    assertScores(List.of("one two three"), List.of("one two three"), 0.0, 100.0);
  }
}
