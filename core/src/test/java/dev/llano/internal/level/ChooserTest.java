package dev.llano.internal.level;

import static dev.llano.Level.SIMPLE;
import static dev.llano.Level.VERY_SIMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.Level;
import dev.llano.internal.level.Draft.Edit;
import dev.llano.internal.level.Rule.Fit;
import dev.llano.internal.lexicon.Collocations;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.Table;
import dev.llano.internal.lexicon.Thesaurus;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChooserTest {
  private static final Usage USAGE =
      new Usage(Lexicon.shipped(), new Thesaurus(Table.shipped()), Collocations.shipped());
  private static final String TAIL = " and then we all went home to eat and to sleep";

  @Test
  void anEditIsWorthMoreInAShortSentence() {
    String hard = "We purchased tungsten, cobalt, zircon and lithium";
    Offer bought = offer(1, "purchased", "bought", Fit.CLOSE, 1, 1.5);
    assertThat(at(SIMPLE, hard, bought)).contains("bought");
    assertThat(at(SIMPLE, hard + TAIL.repeat(3), bought)).contains("purchased");
  }

  @Test
  void editsThatAreTooDearAloneAreTakenTogether() {
    String draft = "We purchased it from the physician and went home";
    Offer bought = offer(1, "purchased", "bought", Fit.CLOSE, 1, 4);
    Offer doctor = offer(5, "physician", "doctor", Fit.CLOSE, 1, 4);
    assertThat(at(SIMPLE, draft, bought)).isEqualTo(draft);
    assertThat(at(SIMPLE, draft, doctor)).isEqualTo(draft);
    assertThat(at(SIMPLE, draft, bought, doctor))
        .isEqualTo("We bought it from the doctor and went home");
  }

  @Test
  void noGainBuysADoubtfulEdit() {
    assertThat(
            at(VERY_SIMPLE, "We purchased it", offer(1, "purchased", "bought", Fit.CLOSE, 30, 0)))
        .contains("purchased");
  }

  @Test
  void onlyTheOuterLevelTakesALooseSynonym() {
    Offer got = offer(1, "purchased", "got", Fit.LOOSE, 1, 0.1);
    assertThat(at(SIMPLE, "We purchased it", got)).contains("purchased");
    assertThat(at(VERY_SIMPLE, "We purchased it", got)).contains("got");
  }

  @Test
  void aCloseSynonymBeatsACheaperLooseOne() {
    Offer got = offer(1, "purchased", "got", Fit.LOOSE, 1, 0.1);
    Offer bought = offer(1, "purchased", "bought", Fit.CLOSE, 1, 0.5);
    assertThat(at(VERY_SIMPLE, "We purchased it", got, bought)).isEqualTo("We bought it");
  }

  @Test
  void editsTouchOnlyWhereTheCorpusHasThemTogether() {
    String draft = "It was extremely difficult";
    Offer hard = offer(3, "difficult", "hard", Fit.CLOSE, 1, 0.1);
    assertThat(at(VERY_SIMPLE, draft, hard, offer(2, "extremely", "very", Fit.CLOSE, 1, 0.2)))
        .isEqualTo("It was very hard");
    assertThat(at(VERY_SIMPLE, draft, hard, offer(2, "extremely", "greatly", Fit.CLOSE, 1, 0.2)))
        .isEqualTo("It was extremely hard");
  }

  private static Offer offer(int at, String from, String to, Fit fit, double doubt, double cost) {
    Rule rule = new Rule(PartOfSpeech.OTHER, from, to, List.of(), List.of(), fit);
    return new Offer(new Candidate(new Edit(at, at + 1, to), rule, 1, 0, 1), doubt, cost);
  }

  private static String at(Level level, String text, Offer... offers) {
    Draft draft = new Draft(text, List.of());
    return draft.with(new Chooser(Direction.EASIER, draft, USAGE, List.of(offers)).edits(level));
  }
}
