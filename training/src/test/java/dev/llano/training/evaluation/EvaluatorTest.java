package dev.llano.training.evaluation;

import static dev.llano.Level.COMPLEX;
import static dev.llano.Level.NEUTRAL;
import static dev.llano.Level.SIMPLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.Translation;
import dev.llano.training.evaluation.Measures.Kept;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvaluatorTest {
  private static final List<String> PLAIN =
      List.of(
          "Ana didn't buy 20 mg of it.", "We need help now.", "They began the big task in Madrid.");
  private static final List<String> HARD =
      List.of(
          "Ana did not purchase 20 mg of it.",
          "We require assistance now.",
          "They commenced the big task in Madrid.");
  private static final TestSet TEST =
      new TestSet(
          List.of("Ana no compró 20 mg.", "Necesitamos ayuda.", "Empezaron en Madrid."), PLAIN);

  @TempDir Path folder;

  private static Measures complex(List<String> lines) {
    return Evaluator.create()
        .evaluate(TEST, Map.of(NEUTRAL, PLAIN, COMPLEX, lines))
        .levels()
        .get(1);
  }

  @Test
  void meansAndPairedTestsEqualThoseOfTextstatAndSciPy() {
    Measures level = complex(HARD);
    assertThat(level.daleChall().mean()).isCloseTo(7.993333, within(1e-5));
    assertThat(level.daleChall().shift()).isCloseTo(7.693333, within(1e-5));
    assertThat(level.daleChall().p()).isCloseTo(0.056981, within(1e-5));
    assertThat(level.lengthRatio()).isEqualTo(19.0 / 18);
    assertThat(level.wordsPerLine()).isEqualTo(19.0 / 3);
    assertThat(level.bytesPerWord()).isEqualTo((String.join(" ", HARD).length() + 1) / 19.0);
    assertThat(complex(PLAIN).daleChall())
        .isEqualTo(new Measures.Mean(complex(PLAIN).daleChall().mean(), 0, 1.0));
  }

  @Test
  void lostDetailsAreCountedAndRewordedOnesAreNot() {
    Measures kept = complex(HARD);
    assertThat(List.of(kept.names(), kept.numbers(), kept.units(), kept.negations()))
        .containsExactly(new Kept(2, 2), new Kept(1, 1), new Kept(1, 1), new Kept(1, 1));
    Measures lost =
        complex(List.of("She bought 200 g of it.", "Ana needs no help.", "In Madrid's"));
    assertThat(List.of(lost.names(), lost.numbers(), lost.units(), lost.negations()))
        .containsExactly(new Kept(1, 2), new Kept(0, 1), new Kept(0, 1), new Kept(0, 1));
  }

  @Test
  void withoutANeutralLevelTheBaselineIsTheOneGivenOrElseTheReference() {
    Map<Level, List<String>> levels = Map.of(COMPLEX, HARD, SIMPLE, PLAIN);
    assertThat(Evaluator.create().evaluate(TEST, levels).baseline()).isEqualTo("reference");
    List<Measures> rows = Evaluator.create().withBaseline(HARD).evaluate(TEST, levels).levels();
    assertThat(rows).extracting(Measures::name).containsExactly("baseline", "simple", "complex");
    assertThat(rows.get(1).daleChall().shift()).isNegative();
  }

  @Test
  void emptyOutputAndASingleLineGiveNoNaN() {
    Evaluation result =
        Evaluator.create()
            .evaluate(
                new TestSet(List.of("Hola"), List.of("Hello")),
                Map.of(NEUTRAL, List.of(""), SIMPLE, List.of("Hi")));
    assertThat(result.toJson() + result.toTable() + result.toHtml(""))
        .doesNotContain("NaN", "Infinity");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "headword,pos,CEFR\nwe/they,,A1\nbegin,verb,A2\nstop,verb,A1\ncommence,verb,B2\n",
        "My list\r\n\r\nlevel;word\r\na1;we/they\r\n\"A2\";\"Begin\"\r\nA1;stop\r\n"
      })
  void inflectionsOfBasicWordsAndNamesAreNotAboveA2(String list) throws IOException {
    CefrList cefr = CefrList.read(Files.writeString(folder.resolve("cefr.csv"), list));
    assertThat(
            cefr.shareAboveA2(
                List.of("We began, they've stopped 3 Ana.", "Commence beginning zinc")))
        .isEqualTo(2.0 / 7);
  }

  @Test
  void savedTranslationsComeBackAndAreNeverOverwritten() {
    Map<Level, List<String>> levels =
        Map.of(Level.VERY_SIMPLE, List.of("ñ", "", ""), NEUTRAL, PLAIN);
    LevelFiles.create(folder).save(levels);
    assertThat(LevelFiles.read(folder, TEST)).isEqualTo(levels);
    assertThatThrownBy(() -> LevelFiles.create(folder))
        .hasMessageContaining("very-simple.txt exists");
  }

  @Test
  void filesMustMatchLineForLineExceptForBlankLinesAtTheEnd() throws IOException {
    Path source = Files.writeString(folder.resolve("es"), "uno\r\n\r\ndos\r\n\r\n");
    Path reference = Files.writeString(folder.resolve("en"), "one\n\ntwo");
    assertThat(TestSet.read(source, reference).references()).containsExactly("one", "", "two");
    Files.writeString(reference, "one\ntwo\n");
    assertThatThrownBy(() -> TestSet.read(source, reference))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining("has 2 lines and the source has 3");
  }

  @Test
  void theReportPlotsEachLevelAndMarksChangedWords() {
    Document page =
        Jsoup.parse(
            Evaluator.create().evaluate(TEST, Map.of(NEUTRAL, PLAIN, COMPLEX, HARD)).toHtml("t"));
    assertThat(page.select("mark").eachText())
        .containsExactly("did not purchase", "require assistance", "commenced");
    List<Double> heights =
        page.select("svg").get(0).select("circle").eachAttr("cy").stream()
            .map(Double::valueOf)
            .toList();
    assertThat(heights).as("the better BLEU is drawn higher").hasSize(2).isSorted();
    assertThat(page.select("[src], [href], script")).isEmpty();
  }

  @Test
  void levelsAtOnePointGetALineEachForTheirNames() {
    Map<Level, List<String>> same = Map.of(SIMPLE, PLAIN, NEUTRAL, PLAIN, COMPLEX, PLAIN);
    Document page = Jsoup.parse(Evaluator.create().evaluate(TEST, same).toHtml("t"));
    assertThat(page.select("svg").get(0).select(".name").eachAttr("y"))
        .hasSize(3)
        .doesNotHaveDuplicates();
  }

  @Test
  void theEndMarkDoesNotSetTheScaleOfAHeatMap() {
    Document map = Pages.start("");
    AttentionPage.addMap(
        map.body(),
        new Translation.Attention(
            List.of("un", "sol", "</s>"), List.of("sun"), List.of(List.of(0.1f, 0.2f, 0.7f))));
    assertThat(map.select("td").eachAttr("style"))
        .map(style -> style.replaceAll(".*,|\\)", ""))
        .containsExactly("0.50", "1.00", "1.00");
  }

  @Test
  void usersTextStaysTextOnBothPages() {
    String markup = "</title></td><i>a</i> &lt; \"><i>";
    Document report =
        Jsoup.parse(
            Evaluator.create()
                .evaluate(
                    new TestSet(List.of(markup), List.of(markup)),
                    Map.of(NEUTRAL, List.of(markup), SIMPLE, List.of("b " + markup)))
                .toHtml(markup));
    Document map = Pages.start("");
    AttentionPage.addMap(
        map.body(),
        new Translation.Attention(List.of(markup), List.of(markup), List.of(List.of(1f))));
    for (Document page : List.of(report, Jsoup.parse(map.outerHtml()))) {
      assertThat(page.select("i")).isEmpty();
      assertThat(page.body().text()).contains(markup);
    }
  }
}
