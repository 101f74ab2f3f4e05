package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FiguresTest {
  private static final TranslateOptions NEUTRAL = TranslateOptions.of(Level.NEUTRAL);

  private final FakeEngine engine = new FakeEngine();
  private final ReadabilityTranslator translator = new ReadabilityTranslator(engine);

  private Translation translate(String text, String locale) {
    return translator.translate(
        text, locale == null ? NEUTRAL : NEUTRAL.withSourceLocale(Locale.forLanguageTag(locale)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Tiene 2.5 mg y 1.250 mg.||Has 2.5 mg and 1.250 mg.
          Tiene 2.5 mg y 1,250 mg.||Has 2.5 mg and 1,250 mg.
          Tiene 2,5 mg y 1.250 mg.||Has 2.5 mg and 1,250 mg.
          Tiene 1,250 mg. Bebe 0,5 l.||Has 1.250 mg. Drinks 0.5 l.
          Tiene 3.250 kg.|es-ES|Has 3,250 kg.
          Tiene 3,250 kg.|es-AR|Has 3.250 kg.
          Tiene 3.250 kg.|es-MX|Has 3.250 kg.
          Tiene 3,250 kg.|es-US|Has 3,250 kg.
          Tiene 1.234 personas.||Has 1,234 personas.
          Tiene 1.250 euros y 10.000 km.||Has 1,250 euros and 10,000 km.
          Es en 40.416, -3.703.||Is in 40.416, -3.703.
          Es en 40.416, -3.703.|es-ES|Is in 40.416, -3.703.
          Tiene latitud 40,416.||Has latitud 40.416.
          Abre el punto (2,5).|es-ES|Open the punto (2,5).
          Abre los ejercicios 1,2 y 3.||Open the ejercicios 1,2 and 3.
          Abre la ley 27.430.|es-AR|Open the ley 27.430.
          2,5 kg||2.5 kg
          Es el 3/4/2026.|es-MX|Is the April 3, 2026.
          Es el 03-04-26.|es-ES|Is the April 3, '26.
          Es el 3/4 en la casa.|es-ES|Is the April 3 in the house.
          Es el 3/4 de la casa.|es-ES|Is the 3/4 of the house.
          Abre el 3.4.2026. Cierra el 25.4.2026.||Open the April 3, 2026. Close the 25.4.2026.
          Abre el 3/4/2026 y el 4/25/2026.||Open the 3/4/2026 and the 4/25/2026.
          Es el 4/4/2026 y el 2026-04-03.||Is the 4/4/2026 and the 2026-04-03.
          Es el 3/4/2026 en example.com/3/4/2026.|es-ES|Is the April 3, 2026 in example.com/3/4/2026.
          """)
  void whatIsSettledIsWrittenForAnAmericanReader(String source, String locale, String expected) {
    Translation translation = translate(source, locale);
    assertThat(translation.text()).isEqualTo(expected);
    assertThat(translation.warnings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          El niño tiene 3.250 kg.||3.250
          El niño tiene 3.000 kg.||3.000
          El niño tiene 2,125 kg.||2,125
          El niño tiene 2,125 kg.|es-419|2,125
          El litro es de 1.459 euros.||1.459
          La versión 2.5 tiene 1.250 mg.||1.250
          Tiene 2.5 mg y 1.250 mg.|es-ES|1.250
          Tiene 2.5 mg. Tiene 2,5 mg. Tiene 1.250 mg.||1.250
          Tiene un (2,5) en la casa.||2,5
          1.250||1.250
          Es el 3/4/2026.||3/4/2026
          Es el 3/4/2026.|es-US|3/4/2026
          """)
  void whatIsInDoubtIsKeptWithAWarning(String source, String locale, String figure) {
    Translation translation = translate(source, locale);
    assertThat(translation.text()).contains(figure);
    assertThat(translation.warnings()).singleElement().asString().contains(figure, "as written");
  }

  @Test
  void theModelDoesNotChooseTheMonth() {
    engine.fault = text -> text.replace("3/4/2026", "March 4, 2026");
    assertThat(translate("Es el 3/4/2026.", "es-ES").text()).isEqualTo("Is the April 3, 2026.");
    assertThat(translate("Es el 3/4/2026.", null).text()).isEqualTo("Is the 3/4/2026.");
  }

  @Test
  void theContextSettlesAFigure() {
    assertThat(translator.translate("Tiene 1.250 mg.", NEUTRAL.withContext("Bebe 2,5 l.")).text())
        .isEqualTo("Has 1,250 mg.");
  }

  @Test
  void theCellsOfATableFollowItsNotation() {
    assertThat(translate("Pan\t1.250\t12,5 €\t3/4/2026\t25/4/2026", null).text())
        .isEqualTo("Bread\t1,250\t12.5 €\tApril 3, 2026\t25/4/2026");
  }

  @Test
  void anAmountWithItsCodeNeverReachesTheModel() {
    assertThat(translate("Pan\t$315.40 USD\t€290,15", null).text())
        .isEqualTo("Bread\t$315.40 USD\t€290,15");
    assertThat(engine.inputs()).containsExactly("Pan");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          $180|$ 180
          $180|180
          1/2|1 / 2
          25/4/2026|25 4 2026
          25/4/2026|April 25, 2026
          #12|# 12
          -3.7|- 3.7
          -3.7|3,7
          2.5|25
          10:30|10: 30
          7|-7
          7|.7
          """)
  void aRespacedFigureIsMendedWithoutAWarning(String figure, String written) {
    engine.fault = text -> text.replace(figure, written);
    Translation translation = translate("El perro tiene " + figure + " en la casa.", null);
    assertThat(translation.text()).isEqualTo("The dog has " + figure + " in the house.");
    assertThat(translation.warnings()).isEmpty();
    assertThat(engine.requests).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Tiene $315.40 USD.|Has $315.40 TRILLION.|Has $315.40.
          Tiene 5 millones.|Has 5 billion.|Has 5 million.
          Tiene 5 millones.|Has 5 million million.|Has 5 million.
          Tiene 5 billones.|Has 5.|Has 5 trillion.
          Tiene 1500 millones.|Has 1.5 billion.|Has 1500 million.
          Tiene 5 mg y 10 g.|Has 5 g and 10 mg.|Has 5 mg and 10 g.
          Tiene 5 km.|Has 5 miles.|Has 5 km.
          Tiene 5 gatos.|Has 5 kg cats.|Has 5 cats.
          Tiene 5 pesos.|Has $5.|Has 5 pesos.
          Tiene $5.|Has 5 dollars.|Has $5.
          Tiene 5 semanas.|Has 5 days.|Has 5 weeks.
          Tiene 38 grados.|Has 38 degrees Fahrenheit.|Has 38°.
          Abre a las 16:30.|Opens at 4:30.|Opens at 16:30.
          Tiene gatos.|Has 12 cats.|Has cats.
          Tiene 5 gatos.|Has 5 cats, 5 cats.|Has 5 cats, cats.
          """)
  void whatTheModelMakesUpIsRemovedWithAWarning(String source, String written, String expected) {
    engine.fault = text -> text.contains("ZQ") ? "ZQ9 7 8 9 trillion" : written;
    Translation translation = translate(source, null);
    assertThat(translation.text()).isEqualTo(expected);
    assertThat(translation.warnings()).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Tiene veinticinco gatos.|Has 25 cats.
          Tiene dos mil trescientos cuarenta y un gatos.|Has 2,341 cats.
          Tiene medio millón de gatos.|Has 500,000 cats.
          Tiene tres mil millones.|Has 3 billion.
          Abre a las tres y media.|Opens at 3:30.
          Abre a las 10.30 en la casa.|Opens at 10:30 in the house.
          Abre de 9:00 a 16:30 en la casa.|Opens from 9 to 4:30 p.m. in the house.
          Abre el primero de mayo.|Opens on May 1.
          Tiene 1/2 pastilla.|Has half a pill.
          Tiene 5 euros.|Has €5.
          Tiene 5 mil millones de dólares.|Has $5 billion.
          Tiene entre 2 y 3 millones.|Has between 2 million and 3 million.
          Tiene 5 metros cuadrados.|Has 5 square meters.
          Tiene 5 años.|She is 5.
          En 2020 tiene 5 gatos.|Has 5 cats in 2020.
          Tiene 3 robots y 5 radios.|Has 5 radios and 3 robots.
          El precio sube de 3 a 5.|The price rises to 5 from 3.
          Tiene 5 grados bajo cero.|It is -5 degrees.
          En 2020 millones de personas comen.|In 2020, millions of people eat.
          En la casa 12 miles de personas comen.|In house 12, thousands of people eat.
          """)
  void aRightTranslationIsLeftAlone(String source, String english) {
    engine.fault = text -> english;
    Translation translation = translate(source, null);
    assertThat(translation.text()).isEqualTo(english);
    assertThat(translation.warnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Tiene 3 casa y 5 perro.",
        "Tiene 3 casa roja y 5 casa negro.",
        "Abre la puerta 3 de la casa 5.",
        "El perro come de 3 a 5.",
        "En la casa, 3 de 5 beben."
      })
  void figuresThatChangedPlacesAreTranslatedAgain(String source) {
    engine.fault = FiguresTest::swap;
    Translation translation = translate(source, null);
    assertThat(translation.text()).containsSubsequence("3", "5");
    assertThat(translation.warnings()).isEmpty();
  }

  @Test
  void figuresThatStaySwappedAreReported() {
    engine.fault = text -> swap(text).replace("Q1", "Q_").replace("Q2", "Q1").replace("Q_", "Q2");
    assertThat(translate("Tiene 3 casa y 5 perro.", null).warnings())
        .singleElement()
        .asString()
        .contains("3 and 5 seem to have changed places");
  }

  private static String swap(String text) {
    return text.replace('3', '_').replace('5', '3').replace('_', '5').replace(" a ", " to ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/ka.ˈsaɾ/", "/ka.ˈθaɾ/", "[la ˈka.sa]"})
  void aPhoneticTranscriptionIsCopiedWhole(String transcription) {
    assertThat(translate("El perro es " + transcription + ".", null).text())
        .isEqualTo("The dog is " + transcription + ".");
    assertThat(engine.inputs()).containsExactly("El perro es X1.");
  }

  @Test
  void aLocaleOfAnotherLanguageIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> NEUTRAL.withSourceLocale(Locale.US))
        .withMessageContaining("en-US");
  }
}
