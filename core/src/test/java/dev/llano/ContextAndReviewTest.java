package dev.llano;

import static dev.llano.Level.NEUTRAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.internal.pipeline.SentenceRequest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContextAndReviewTest {
  private static final TranslateOptions PLAIN = TranslateOptions.of(NEUTRAL);

  private final FakeEngine engine = new FakeEngine();
  private final ReadabilityTranslator translator = new ReadabilityTranslator(engine);

  @Test
  void aSentenceKnowsThoseBeforeItInItsOwnTextAlone() {
    translator.translateAll(List.of("El gato come.\n\nBebe agua.", "El perro duerme."), NEUTRAL);

    assertThat(engine.requests)
        .extracting(SentenceRequest::before)
        .containsExactly(List.of(), List.of("El gato come."), List.of());
  }

  @Test
  void aSentenceThatComesAgainInTheSameContextIsDraftedOnce() {
    List<String> texts =
        List.of("<b>Bebe</b> agua.", "Bebe <i>agua</i>.", "El gato come. Bebe agua.");

    assertThat(translator.translateAll(texts, PLAIN.withFormat(Format.HTML)))
        .extracting(Translation::text)
        .containsExactly(
            "<b>Drinks</b> water.", "Drinks <i>water</i>.", "The cat eats. Drinks water.");
    assertThat(engine.inputs()).containsExactly("Bebe agua.", "El gato come.", "Bebe agua.");
  }

  @Test
  void chatInLowerCaseIsSplitAfterShortWordsAndFigures() {
    translator.translate("come hoy. bebe a las 7. el perro duerme", NEUTRAL);

    assertThat(engine.inputs()).containsExactly("come hoy.", "bebe a las 7.", "el perro duerme");
  }

  @Test
  void aUnitThatTheModelAddsToANumberInWordsIsRemoved() {
    engine.fault = text -> text.replace("seis", "six-inch");
    Translation translation = translator.translate("Compra un seis negro.", PLAIN);

    assertThat(translation.text()).contains("six").doesNotContain("inch", "-");
    assertThat(translation.sentences().get(0).needsReview()).isTrue();
  }

  @Test
  void givenContextIsKnownButNotTranslated() {
    Translation translation =
        translator.translate("Bebe agua.", PLAIN.withContext("El gato come."));

    assertThat(translation.text()).isEqualTo("Drinks water.");
    assertThat(engine.requests)
        .extracting(SentenceRequest::before)
        .containsExactly(List.of("El gato come."));
  }

  @Test
  void aSentenceNeedsReviewAndSaysSoWhenTheModelIsUnsure() {
    Translation.Sentence sure = translator.translate("El gato come.", PLAIN).sentences().get(0);
    engine.confidence = 0.1;
    Translation unsure = translator.translate("El gato come.", PLAIN);

    assertThat(sure.confidence()).isEqualTo(0.9);
    assertThat(sure.needsReview()).isFalse();
    assertThat(unsure.sentences().get(0).needsReview()).isTrue();
    assertThat(unsure.warnings()).singleElement().asString().contains("unsure");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Take once daily.",
        "Do not use after the date on the label.",
        "I can't come, sorry!",
        "Terms And Conditions",
        "Call Dr. Ruiz at 555-0100 if the pain is severe."
      })
  void englishComesBackUnchanged(String english) {
    Translation translation = translator.translate(english, PLAIN);

    assertThat(translation.text()).isEqualTo(english);
    assertThat(translation.warnings()).isEmpty();
    assertThat(engine.requests).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Eu não sei onde fica a estação.",
        "Prenez deux comprimés avant le repas.",
        "Bitte schließen Sie die Tür.",
        "Non ho capito niente di quello che hai detto."
      })
  void anotherLanguageComesBackUnchangedWithAWarning(String text) {
    Translation translation = translator.translate(text, PLAIN);

    assertThat(translation.text()).isEqualTo(text);
    assertThat(translation.warnings())
        .singleElement()
        .asString()
        .contains("not seem to be Spanish");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Son once.",
        "Come.",
        "No come pan.",
        "Hazme un backup del software.",
        "jajaja ntp wey, ahorita voy",
        "Vecinos, un favorcito:",
        "Leyó The Old Man and the Sea."
      })
  void spanishThatLooksLikeAnotherLanguageIsTranslated(String spanish) {
    translator.translate(spanish, PLAIN);

    assertThat(engine.requests).isNotEmpty();
  }
}
