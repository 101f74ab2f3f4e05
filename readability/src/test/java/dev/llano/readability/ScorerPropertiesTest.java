package dev.llano.readability;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ScorerPropertiesTest {
  private static final ReadabilityScorer STANDARD = ReadabilityScorer.standard();

  @Provide
  Arbitrary<String> texts() {
    Arbitrary<String> pieces =
        Arbitraries.of(
            "cat", "The", "enzyme", "café", "Mr", "U.S", "2", "I", "'s", "ed", "ies", " ", " ", ".",
            "?", "-", "'", "\"", "\n", ",", "🙂", "www.", "½");
    return pieces.list().ofMaxSize(30).map(list -> String.join("", list));
  }

  @Property(seed = "1", tries = 300)
  void everyScoreIsFinite(@ForAll("texts") String text, @ForAll String noise) {
    for (ReadabilityScorer scorer : List.of(STANDARD, ReadabilityScorer.textstat())) {
      assertThat(scorer.score(text + noise).toString()).doesNotContain("=NaN", "Infinity");
    }
  }

  @Property(seed = "2", tries = 300)
  void countsOfParagraphsAddUp(@ForAll("texts") String first, @ForAll("texts") String second) {
    Readability a = STANDARD.score(first + " end").orElseThrow();
    Readability b = STANDARD.score("Start " + second).orElseThrow();
    assertThat(STANDARD.score(first + " end\n\nStart " + second).orElseThrow())
        .returns(a.sentences() + b.sentences(), Readability::sentences)
        .returns(a.words() + b.words(), Readability::words)
        .returns(a.syllables() + b.syllables(), Readability::syllables);
  }

  @Property(seed = "3", tries = 300)
  void typographyChangesNothing(@ForAll("texts") String text) {
    String typeset =
        Normalizer.normalize(text, Normalizer.Form.NFD)
            .replace('\'', '’')
            .replace("\n", "\r\n")
            .replace("zy", "\u00ADzy");
    assertThat(STANDARD.score(typeset).map(s -> List.of(s.daleChall(), s.fleschKincaidGrade())))
        .isEqualTo(STANDARD.score(text).map(s -> List.of(s.daleChall(), s.fleschKincaidGrade())));
  }

  @Example
  void hugeWordsDoNotOverflowTheStack() {
    for (String unit : List.of("a", "a-", "a.", "1,", "b's")) {
      String word = unit.repeat(20_000);
      assertThat(STANDARD.score(word).orElseThrow().words()).isEqualTo(1);
      assertThat(ReadabilityScorer.textstat().score(word).orElseThrow().words()).isEqualTo(1);
    }
  }
}
