package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.internal.level.AcceptedDraft;
import dev.llano.internal.lexicon.Expectation;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PipelineTest {
  private final FakeEngine engine = new FakeEngine();
  private final ReadabilityTranslator translator = new ReadabilityTranslator(engine);

  @Test
  void onlyTheAcceptedDraftIsRewritten() {
    engine.fault = text -> text.replace("33900", "3390");
    assertThat(translator.translate("Compra 33900.", Level.SIMPLE)).isEqualTo("Orders 33900.");
    assertThat(engine.inputs()).containsExactly("Compra 33900.", "Compra ZQ1.");
    assertThat(engine.rewritten)
        .extracting(AcceptedDraft::english)
        .containsExactly("purchases ZQ1.");
    assertThat(engine.rewritten.get(0).verbatim()).contains("ZQ1");
  }

  @Test
  void theNeutralLevelNeedsNoRewriter() {
    translator.translate("Compra pan.", Level.NEUTRAL);
    assertThat(engine.rewritten).isEmpty();
  }

  @Test
  void aLevelMayReorderAndSplitASentenceAndKeepsItsMarkup() {
    engine.rewording = unused -> "the cat is in X1. the dog gets 25 bread.";
    String page =
        "<p>El <i>perro</i> <b>compra</b> 25 pan con el <u>gato</u> en https://a.es/b.</p>";
    Translation easy =
        translator.translate(page, TranslateOptions.of(Level.VERY_SIMPLE).withFormat(Format.HTML));
    assertThat(easy.text())
        .isEqualTo(
            "<p>The <u>cat</u> is in https://a.es/b. the <i>dog</i> <b>gets</b> 25 bread.</p>");
    assertThat(easy.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"gets bread in X1.", "gets 26 bread in X1.", "gets 25 bread.", ""})
  void aLevelThatLosesSomethingGivesWayToTheDraft(String wording) {
    engine.rewording = unused -> wording;
    Translation easy =
        translator.translate("Compra 25 pan en {a}.", TranslateOptions.of(Level.SIMPLE));
    assertThat(easy.text()).isEqualTo("Purchases 25 bread in {a}.");
    assertThat(easy.warnings()).isEmpty();
  }

  @Test
  void aLevelThatLosesANegationGivesWayToTheDraft() {
    engine.expectations =
        List.of(new Expectation(0, 2, Expectation.Kind.ESSENTIAL, Map.of("no", 1.0)));
    engine.rewording = unused -> "gets bread.";
    assertThat(translator.translate("No compra pan.", Level.SIMPLE))
        .isEqualTo("No purchases bread.");
  }

  @Test
  void eachKindOfRetryIsMadeOnceAndInOrder() {
    engine.expectations =
        List.of(new Expectation(0, 2, Expectation.Kind.ESSENTIAL, Map.of("not", 1.0)));
    engine.fault = text -> text.replaceAll(" (42|ZQ1)", "");
    translator.translate("No compra 42.", Level.NEUTRAL);
    assertThat(engine.requests)
        .extracting(request -> request.text() + (request.insistent() ? "!" : ""))
        .containsExactly("No compra 42.", "No compra 42.!", "No compra ZQ1.", "No compra ZQ1.!");
  }

  @Test
  void aModelWithNoGuardIsNotRunInPartsButWarns() {
    engine.guarded = false;
    engine.skipped = " con el gato negro,";
    Translation translation =
        translator.translate(
            "El perro duerme, con el gato negro, en la casa.", TranslateOptions.of(Level.NEUTRAL));
    assertThat(engine.requests).hasSize(1);
    assertThat(translation.warnings()).singleElement().asString().contains("left out a clause");
  }
}
