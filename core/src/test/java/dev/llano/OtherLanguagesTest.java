package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fake copies the words that it does not know, so its inputs show what a model would get. */
class OtherLanguagesTest {
  private static final TranslateOptions PLAIN = TranslateOptions.of(Level.NEUTRAL);
  private final FakeEngine engine = new FakeEngine();

  private Translation translate(String language, String text, TranslateOptions options) {
    engine.language = language;
    return new ReadabilityTranslator(engine).translate(text, options);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          fr # Mme. Roux lit cf. Hugo.|Voir art. 3 ici.|J. Roux vient.
          de # Er kam am 3. Oktober mit Hr. Roth, z.B. Montag.|Es waren 12.|Dann ging er.
          pt # O Sr. Lima mora na Av. Brasil.|Ele saiu.
          it # Il dott. Rossi parte.|Torna domani.
          nl # J. Smit komt vandaag.|Hij blijft.
          """)
  void eachLanguageIsSplitByItsOwnRules(String language, String sentences) {
    Translation translation = translate(language, sentences.replace('|', ' '), PLAIN);
    assertThat(engine.inputs()).containsExactly(sentences.split("\\|", -1));
    assertThat(translation.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          fr # Il pèse 3,5 kg et coûte 12 500 €. # Il pèse 3.5 kg et coûte 12,500 €.
          de # Er kostet 1.250,50 € am 3.4.2026. # Er kostet 1,250.50 € am April 3, 2026.
          de # Er wiegt 1,250 kg. # Er wiegt 1.250 kg.
          de # Ping 192.168.100.200 jetzt. # Ping 192.168.100.200 jetzt.
          de # Er sagte „Komm“ und »Geh« zu mir. # Er sagte "Komm" und "Geh" zu mir.
          """)
  void figuresDatesAndQuotesAreReadByTheLanguagesHabits(
      String language, String text, String english) {
    Translation translation = translate(language, text, PLAIN);
    assertThat(translation.text()).isEqualTo(english);
    assertThat(translation.warnings()).isEmpty();
  }

  @Test
  void aFigureWhoseLanguageIsNotKnownIsKeptWithAWarning() {
    Translation translation = translate("mul", "Er wiegt 1,250 kg.", PLAIN);
    assertThat(translation.text()).contains("1,250");
    assertThat(translation.warnings()).singleElement().asString().contains("1,250");
  }

  @Test
  void numbersAndUnitsThatSpanishWordsWouldNotGroundAreKept() {
    engine.fault = unused -> "It is -5 for 20 people and 3 billion miles.";
    Translation translation =
        translate("fr", "Il fait moins 5 pour vingt gens et 3 milliards de milles.", PLAIN);
    assertThat(translation.text()).isEqualTo("It is -5 for 20 people and 3 billion miles.");
    assertThat(translation.warnings()).isEmpty();
  }

  @Test
  void anAlteredFigureIsStillPutBack() {
    engine.fault = text -> text.replace("33900", "3390");
    assertThat(translate("fr", "Il coûte 33900.", PLAIN).text()).isEqualTo("Il coûte 33900.");
  }

  @Test
  void theSpanishPhraseBookIsNotUsed() {
    translate("pt", "Guardar", PLAIN);
    assertThat(engine.inputs()).containsExactly("Guardar");
  }

  @Test
  void aPageIsTranslatedWhereItIsInTheSourceLanguage() {
    String page = "<div lang=\"fr-CA\"><p>Le café</p></div><p lang=\"es\">El perro</p>";
    assertThat(translate("fr", page, PLAIN.withFormat(Format.HTML)).text())
        .isEqualTo("<div lang=\"en\"><p>Le coffee</p></div><p lang=\"es\">El perro</p>");
  }
}
