package dev.llano.readability;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The expected figures are what the Python package textstat 0.5.6 prints. */
class TextstatScorerTest {
  private final ReadabilityScorer scorer = ReadabilityScorer.textstat();

  private double[] figures(String text) {
    Readability s = scorer.score(text).orElseThrow();
    return new double[] {
      s.sentences(),
      s.words(),
      s.syllables(),
      s.difficultWords().size(),
      s.daleChall(),
      s.fleschKincaidGrade(),
      s.fleschReadingEase(),
      s.smog(),
      s.gunningFog(),
      s.automatedReadabilityIndex(),
      s.colemanLiau(),
      s.lix()
    };
  }

  @Test
  void textWithoutWordsStillScores() {
    assertThat(figures(""))
        .containsExactly(1, 0, 0, 0, 0.0, -15.7, 206.84, 0.0, 0.0, 0.0, -15.81, 0);
  }

  @Test
  void plainSentenceMatches() {
    assertThat(figures("Researchers attempted to obtain sufficient information."))
        .containsExactly(1, 6, 15, 5, 17.09, 16.3, -10.76, 0.0, 22.4, 20.8, 26.55, 72.67);
  }

  @Test
  void trailingNewlineMatches() {
    assertThat(figures("Researchers attempted to obtain sufficient information.\n"))
        .containsExactly(1, 6, 15, 5, 17.09, 16.3, -10.76, 0.0, 22.4, 21.6, 27.48, 72.67);
  }

  @Test
  void oddSpacingAndPunctuationMatch() {
    assertThat(
            figures(
                "Go now. The  Enzyme, the enzyme’s well-known ally - is new! \"Is it useful?\" Nobody really knows that.|Ask Muñoz about hyphenation."))
        .containsExactly(3, 20, 32, 4, 7.13, 5.9, 64.67, 7.8, 4.68, 7.6, 8.18, 35.27);
  }

  @Test
  void negativeGradesRoundDown() {
    assertThat(figures("The cat sat."))
        .containsExactly(1, 3, 3, 0, 0.15, -2.7, 119.19, 0.0, 1.2, -4.3, -8.18, 3.0);
  }

  @Test
  void aDifficultWordIsOffTheListAndHasTwoSyllables() {
    assertThat(scorer.isDifficult("Obtain")).isTrue();
    assertThat(scorer.isDifficult("horses")).isTrue();
    assertThat(scorer.isDifficult("banana")).isFalse();
    assertThat(scorer.isDifficult("gene")).isFalse();
  }
}
