package dev.llano.readability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StandardScorerTest {
  private final ReadabilityScorer scorer = ReadabilityScorer.standard();

  private Readability score(String text) {
    return scorer.score(text).orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \n", "... - ?!", "🙂", "\uFEFF"})
  void textWithoutWordsHasNoScore(String text) {
    assertThat(scorer.score(text)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          We ran - and ran - to the top of the hill .             | 1 | 10
          I don't think they're home. We'll wait.                 | 2 | 7
          My sister-in-law has a blue-green coat.                 | 1 | 6
          He left—she stayed--we went and/or ran.                 | 1 | 9
          Mr. Hale met Dr. Finch at the bank. They had lunch.     | 2 | 11
          Mr.Hale has a Ph.D. in law.                             | 1 | 7
          J. K. Rowling spoke to the U.S. Senate at 9 a.m. today. | 1 | 12
          She lives in the U.S. It's big.                         | 2 | 7
          Bring fruit, e.g. Apples, pears, etc. Then sit.         | 2 | 8
          See fig. 3 and No. 5. He ate a fig. Tom said no. Go.    | 4 | 14
          The bag weighs 2.75 pounds. It cost $14.50 last week.   | 2 | 10
          Add .5 ml to 1,000.25 ml at 10:30.                      | 1 | 8
          The shop was shut.We went back home.                    | 2 | 8
          It was 1999.I left!She stayed.                          | 3 | 7
          "Why?" he asked. "Go!" She went.                        | 3 | 6
          Wait... what was that... Nothing.                       | 2 | 5
          See https://example.com/a?b=C.D or ana@example.com now. | 1 | 5
          So did I. Tom did not. it is fine.                      | 3 | 9
          """)
  void countsSentencesAndWords(String text, int sentences, int words) {
    assertThat(score(text))
        .returns(sentences, Readability::sentences)
        .returns(words, Readability::words);
  }

  @Test
  void blankLinesAndListItemsEndSentencesButWrappingDoesNot() {
    assertThat(score("The cat slept.\n\n\nThe dog barked.\r\n\r\nWe woke.").sentences())
        .isEqualTo(3);
    assertThat(score("Title\r\n\r\nWe met\nTom today.").sentences()).isEqualTo(2);
    assertThat(score("Bring:\n- a hat\n- a coat").sentences()).isEqualTo(3);
    assertThat(score("1. Sit down.\n2. Eat\n3) Leave.").sentences()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      value = {
        "revived,2",
        "quiet,2",
        "AREA,3",
        "You’re,1",
        "sister-in-law,4",
        "café,2",
        "U.S,2",
        "1999,1",
        "21st,1",
        "a,1",
        "zywicki,3",
        "blorfed,1",
        "glimbles,2",
        "blorch's,2",
        "pdfx,4"
      })
  void countsSyllables(String word, int syllables) {
    assertThat(scorer.syllables(word)).isEqualTo(syllables);
  }

  @Test
  void spellingRulesAgreeWithTheDictionaryOnMostWords() {
    var rows = WordLists.lines("syllables.txt");
    int sampled = 0;
    int agreed = 0;
    for (int i = 0; i < rows.size(); i += 20, sampled++) {
      String[] row = rows.get(i).split(" ", -1);
      int listed = Integer.parseInt(row[1]);
      assertThat(Pronunciations.syllables(row[0])).isEqualTo(listed);
      agreed += Syllables.bySpelling(row[0].replace("'", "")) == listed ? 1 : 0;
    }
    assertThat((double) agreed / sampled).isGreaterThan(0.88);
  }

  @Test
  void regularFormsOfEasyWordsAndNumbersAreEasy() {
    String text =
        "The farmer's horses jumped tallest fences, babies’ boxes, hoping, hopped, happier, tying,"
            + " Mr. Blue-green, 2,000.5, 3rd, 1990s, ½, it’ll";
    assertThat(score(text).difficultWords()).isEmpty();
  }

  @Test
  void everyOccurrenceOfADifficultWordCounts() {
    assertThat(score("The enzyme is new. Enzyme-rich food has the enzyme.").difficultWords())
        .containsExactly("enzyme", "Enzyme-rich", "enzyme");
    assertThat(scorer.isDifficult("Enzymes")).isTrue();
    assertThat(scorer.isDifficult("Horses")).isFalse();
  }

  @Test
  void appliesThePublishedFormulasUnrounded() {
    // 2 sentences, 7 words, 13 syllables, 30 letters; "molecule" is difficult, and it, "banana"
    // and "beginning" have three syllables.
    Readability scores = score("A molecule is beginning. Eat a banana.");
    assertThat(scores.syllables()).isEqualTo(13);
    var exactly = within(1e-9);
    assertThat(scores.daleChall()).isCloseTo(15.79 / 7 + 0.0496 * 3.5 + 3.6365, exactly);
    assertThat(scores.fleschKincaidGrade()).isCloseTo(1.365 + 11.8 * 13 / 7 - 15.59, exactly);
    assertThat(scores.fleschReadingEase()).isCloseTo(203.2825 - 84.6 * 13 / 7, exactly);
    assertThat(scores.smog()).isCloseTo(1.043 * Math.sqrt(45) + 3.1291, exactly);
    assertThat(scores.gunningFog()).isCloseTo(0.4 * (3.5 + 200.0 / 7), exactly);
    assertThat(scores.automatedReadabilityIndex()).isCloseTo(4.71 * 30 / 7 - 19.68, exactly);
    assertThat(scores.colemanLiau()).isCloseTo((5.88 * 30 - 29.6 * 2) / 7 - 15.8, exactly);
    assertThat(scores.lix()).isCloseTo(3.5 + 200.0 / 7, exactly);
  }

  @Test
  void daleChallIsAdjustedOnlyAboveFivePercent() {
    assertThat(score("enzyme" + " cat".repeat(19)).daleChall()).isLessThan(2);
    assertThat(score("enzyme" + " cat".repeat(18)).daleChall()).isGreaterThan(5);
  }
}
