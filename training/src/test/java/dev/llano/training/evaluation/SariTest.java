package dev.llano.training.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.llano.Level;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SariTest {
  private static final List<String> INPUTS =
      List.of("The physician will examine the wound on the arm.", "We require assistance now.");
  private static final List<String> OUTPUTS =
      List.of("The doctor will examine the wound.", "we need assistance now.");
  private static final List<List<String>> REFERENCES =
      List.of(
          List.of("The doctor will check the wound on the arm.", "We need help now."),
          List.of("A doctor will examine the cut.", "We need help."));

  @Test
  void scoresEqualThoseOfTensor2TensorOnTheCorpusCounts() {
    assertThat(Sari.score(INPUTS, OUTPUTS, REFERENCES)).isCloseTo(46.9990374, within(1e-6));
    assertThat(Sari.score(INPUTS, INPUTS, REFERENCES)).isCloseTo(15.4173096, within(1e-6));
  }

  @Test
  void levelsAreScoredAsRewritingsOfTheBaseline() {
    TestSet test = new TestSet(List.of("uno", "dos"), List.of("one", "two"));
    Map<Level, List<String>> levels = Map.of(Level.NEUTRAL, INPUTS, Level.SIMPLE, OUTPUTS);
    Evaluation result = Evaluator.create().withSimpleReferences(REFERENCES).evaluate(test, levels);
    assertThat(result.levels().get(0).sari()).isEqualTo(Sari.score(INPUTS, OUTPUTS, REFERENCES));
    assertThat(result.toTable()).contains("SARI");
    assertThat(Evaluator.create().evaluate(test, levels).toTable()).doesNotContain("SARI");
  }

  @Test
  void aReferenceOfAnotherLengthIsRefused() {
    assertThatThrownBy(() -> Sari.score(INPUTS, OUTPUTS, List.of(List.of("One line."))))
        .hasMessageContaining("1 lines, not 2");
  }
}
