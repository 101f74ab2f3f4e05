package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Each warning has its kind, and a span that shows what it is about. */
class WarningsTest {
  private static final TranslateOptions HTML =
      TranslateOptions.of(Level.NEUTRAL).withFormat(Format.HTML);

  private final FakeEngine engine = new FakeEngine();

  private List<String> warnings(String source, TranslateOptions options) {
    Translation translation = new ReadabilityTranslator(engine).translate(source, options);
    assertThat(translation.warnings()).hasSameSizeAs(translation.warningDetails());
    return translation.warningDetails().stream()
        .map(it -> it.kind() + " " + source.substring(it.sourceStart(), it.sourceEnd()))
        .toList();
  }

  @Test
  void anAmbiguousFigureOrDateIsFoundBehindMarkupAndEntities() {
    String page = "<p>Hola.</p><p>El ni&ntilde;o  compra 11.250 y <b>1.250</b> el 3/4/2026.</p>";
    assertThat(warnings(page, HTML))
        .containsExactly(
            "AMBIGUOUS_FIGURE 11.250", "AMBIGUOUS_FIGURE 1.250", "AMBIGUOUS_DATE 3/4/2026");
  }

  @Test
  void aLostFigureOrTermIsPointedAt() {
    engine.fault = text -> text.replaceAll("(?i) (42|ZQ\\d|hound)", "");
    TranslateOptions options = HTML.withGlossary(Map.of("perro de caza", "hound"));
    assertThat(warnings("<p>El gato come 42 pan.</p><p>El perro de caza come.</p>", options))
        .containsExactly("ALTERED 42", "ALTERED perro de caza");
  }

  @Test
  void whatHasNoPlaceOfItsOwnSpansItsSentence() {
    String french = "Je voudrais réserver une chambre pour deux personnes.";
    engine.confidence = 0.1;
    assertThat(warnings("<p>El gato come.</p><p>" + french + "</p>", HTML))
        .containsExactly("UNSURE El gato come.", "OTHER_LANGUAGE " + french);
    engine.fault = text -> "";
    assertThat(warnings("<p>El gato come.</p>", HTML))
        .containsExactly("UNTRANSLATED El gato come.");
  }

  @Test
  void aGradeThatIsNotReachedSpansAllTheProse() {
    assertThat(warnings("<p>Hola. El gato come.</p>", HTML.withMaxGrade(-9)))
        .containsExactly("GRADE_NOT_REACHED Hola. El gato come.");
  }

  @Test
  void aSentenceTranslatedInPartsKeepsItsSpans() {
    engine.skipped = " con el gato negro,";
    assertThat(warnings("Hola. El perro duerme, con el gato negro, en la casa 1.250.", HTML))
        .containsExactly("AMBIGUOUS_FIGURE 1.250");
    assertThat(engine.inputs()).contains("con el gato negro,");
  }

  @Test
  void aSkippedClauseIsPointedAt() {
    engine.guarded = false;
    engine.skipped = " con el gato negro,";
    assertThat(warnings("Hola. El perro duerme, con el gato negro, en la casa.", HTML))
        .containsExactly("OMISSION con el gato negro,");
  }
}
