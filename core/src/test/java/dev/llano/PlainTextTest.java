package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlainTextTest {
  private final FakeEngine engine = new FakeEngine();
  private final ReadabilityTranslator translator = new ReadabilityTranslator(engine);

  private String translate(String text) {
    return translator.translate(text, Level.NEUTRAL);
  }

  private Translation details(String text) {
    return translator.translate(text, TranslateOptions.of(Level.NEUTRAL));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " \t\r\n",
        "...",
        "¿?",
        "7733",
        "1.188,5 €",
        "12:30",
        "🎂",
        "茶屋",
        "-----",
        "{a} {b}",
        "https://example.com/el/perro",
        "1.º",
        "\uFEFF\n"
      })
  void textWithoutWordsNeverReachesTheModel(String text) {
    assertThat(translate(text)).isEqualTo(text);
    assertThat(engine.requests).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          Compra ~agua~ pan. => Purchases ~water~ bread.
          La casa ~roja~, y ~~el perro~~. => The ~red~ house, and ~~the dog~~.
          ~El perro come.~ El gato bebe. => ~The dog eats.~ The cat drinks.
          Tiene ~5 y (~2) y (~3) => Has ~5 and (~2) and (~3)
          Abre ~/casa/agua~1 y el pan => Open ~/casa/agua~1 and the bread
          """)
  void tildesStayOnTheirWords(String source, String expected) {
    assertThat(translate(source)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"TEXT, ~", "MARKDOWN, ~", "MARKDOWN, ~~"})
  void struckWordsAreTranslatedApartFromTheirReplacement(Format format, String signs) {
    String source = "Compra ~agua~ pan y ~el gato~ el perro.".replace("~", signs);
    assertThat(translator.translate(source, TranslateOptions.of(Level.NEUTRAL).withFormat(format)))
        .hasToString("Purchases ~water~ bread and ~the cat~ the dog.".replace("~", signs));
    assertThat(engine.inputs()).containsExactly("Compra pan y el perro.", "agua", "el gato");
  }

  @Test
  void marginsMarkersColumnsAndLineEndsStay() {
    assertThat(
            translate(
                "  1. El perro.\r\n\r\n\t• el gato\tla casa    el pan \n> a) Hola.  Hola.\rSí"))
        .isEqualTo(
            "  1. The dog.\r\n\r\n\t• the cat\tthe house    the bread \n> a) Hello.  Hello.\rYes");
  }

  @Test
  void aWrappedParagraphIsTranslatedWholeAndWrappedAgain() {
    assertThat(
            translate(
                "> El perro come pan en la casa\n> roja y el gato bebe agua con\n> María. Hola.\n"))
        .isEqualTo(
            "> The dog eats bread in the red house\n> and the cat drinks water with\n> María. Hello.\n");
    assertThat(engine.inputs())
        .containsExactly("El perro come pan en la casa roja y el gato bebe agua con María.");
  }

  @Test
  void aWordHyphenatedAtALineEndIsMadeWhole() {
    assertThat(translate("La casa tiene infor-\nmación de un perro."))
        .isEqualTo("The house has information\nof a dog.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pan\nagua\ncafé",
        "La casa\nEl perro come pan.\nEl gato bebe.",
        "Hola María,\nel perro come.\nJuan",
        "Motivo: el perro de la casa roja y el gato de María\nLugar: la casa.\nEl pan.",
        "Ministro anuncia un plan nuevo para las escuelas\nMessi marca dos goles en la final del torneo\nLlueve"
      })
  void listsAndHeadingsStayLines(String text) {
    translate(text);
    assertThat(engine.inputs()).containsExactly(text.split("\n", -1));
  }

  @Test
  void aPlaceholderForANumberIsShownToTheModelAsOne() {
    assertThat(translate("El perro tiene %d de {n} puertas de {casa} y 137."))
        .isEqualTo("The dog has %d of {n} puertas of {casa} and 137.");
    assertThat(engine.inputs()).containsExactly("El perro tiene 138 de 139 puertas de X1 y 137.");
  }

  @Test
  void aTerminalsColourCodesStayOutOfTheSentence() {
    assertThat(translate("\u001b[32mEl perro come.\u001b[0m"))
        .isEqualTo("\u001b[32mThe dog eats.\u001b[0m");
    assertThat(engine.inputs()).containsExactly("El perro come.");
  }

  @Test
  void invisibleDifferencesChangeNothing() {
    assertThat(translate("\uFEFFEl nin\u0303o be\u00ADbe\u00A0cafe\u0301\u200B."))
        .isEqualTo("The child drinks coffee.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://example.com/el/perro?a=1&b=2",
        "https://es.example.org/wiki/El_(perro)",
        "www.example.com/casa",
        "example.com",
        "el.perro+casa@example.com",
        "{casa}",
        "{{ la.casa }}",
        "${casa}",
        "%1$s",
        "%(casa)s",
        "%.2f",
        "%CASA%",
        "{n, number, integer}",
        "C:\\casa\\perro.txt",
        "/casa/perro",
        "la_casa",
        ":casa",
        "casa.abre()",
        "casa.toml",
        "C:\\nuevo",
        "@perro",
        "#casa",
        "茶屋",
        "Москва и Киев",
        "5µg",
        "`el perro`"
      })
  void protectedSpansAreHiddenAndComeBackVerbatim(String span) {
    assertThat(translate("El perro come en " + span + "."))
        .isEqualTo("The dog eats in " + span + ".");
    String standIn = span.equals("%.2f") ? "137" : "X1";
    assertThat(engine.inputs()).containsExactly("El perro come en " + standIn + ".");
    assertThat(engine.requests.get(0).verbatim()).containsExactly(standIn);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          🎂 El perro 👨‍👩‍👧 come pan 🇪🇸. 👍🏽 Hola ❤️|🎂 The dog 👨‍👩‍👧 eats bread 🇪🇸. 👍🏽 Hello ❤️
          El <b>perro</b> come :) pan|The <b>dog</b> eats :) bread
          Abre la puerta roja <3.|Open the red door <3.
          El X1 de {a} y {a}.|The X1 of {a} and {a}.
          NO CIERRA LA PUERTA DE {casa} EN EE. UU.|NO CLOSE THE DOOR OF {casa} IN EE. UU.
          El perro es MUY NEGRO y la ONU come.|The dog is BLACK VERY and the ONU eats.
          «¡Cierra la puerta!», y “hola”.|"Close the door!" and "hello."
          —Hola —y el perro—. Sí…|"Hello," and the dog. Yes...
          Tiene 1.188.007 y 3,5 y 1.188 y 0,125 y 12.345,67.|Has 1,188,007 and 3.5 and 1,188 and 0.125 and 12,345.67.
          Tiene 1,188,007.5 y 3.14 y 1,500.|Has 1,188,007.5 and 3.14 and 1,500.
          Tiene 40 000 y 612 345 678 y 5 %.|Has 40,000 and 612 345 678 and 5%.
          En 192.168.100.200 y 1.2.3 y 23.04.2021 y 1,2,3.|In 192.168.100.200 and 1.2.3 and 23.04.2021 and 1,2,3.
          En el siglo XIX y los siglos IV y XXI, Felipe VI.|In the siglo 19th and the siglos 4th and 21st, Felipe VI.
          •El perro|•The dog
          El 1.º y la 22ª y el n.º 4 con 25ºC.|The 1st and the 22nd and the No. 4 with 25°C.
          """)
  void sentencesComeOutRight(String source, String expected) {
    Translation translation = details(source);
    assertThat(translation.text()).isEqualTo(expected);
    assertThat(translation.warnings()).isEmpty();
  }

  @Test
  void capitalsAreLoweredForTheModel() {
    assertThat(translate("EL PERRO DE LA ONU COME")).isEqualTo("THE DOG OF THE ONU EATS");
    assertThat(engine.inputs()).containsExactly("El perro de la ONU come");
  }

  @Test
  void anAlteredFigureIsMendedByASecondTry() {
    engine.fault = text -> text.replace("33900", "3390");
    Translation translation = details("La casa tiene 33900.");
    assertThat(translation.text()).isEqualTo("The house has 33900.");
    assertThat(translation.warnings()).isEmpty();
    assertThat(engine.inputs()).containsExactly("La casa tiene 33900.", "La casa tiene ZQ1.");
  }

  @Test
  void spellingsAndSpeltOutFiguresAreMendedInPlace() {
    engine.fault = text -> text.replace("5", "five").replace("NaCl", "Nacl") + "\n<unk>";
    assertThat(translate("Tiene 5 mL de NaCl")).isEqualTo("Has 5 mL of NaCl");
    assertThat(engine.inputs()).hasSize(1);
  }

  @Test
  void whatTheModelKeepsLosingIsPutBackWithAWarning() {
    engine.fault = text -> text.replaceAll(" (X|ZQ)\\d| 42", "");
    Translation translation = details("El perro {a} come 42 en la casa.");
    assertThat(translation.text()).contains("{a}", "42");
    assertThat(translation.warnings())
        .hasSize(2)
        .allMatch(w -> w.startsWith("Sentence 1: The model left out"));
  }

  @Test
  void anEmptyOutputLeavesTheSourceAndAWarning() {
    engine.fault = text -> "";
    Translation translation = details("El perro come.");
    assertThat(translation.text()).isEqualTo("El perro come.");
    assertThat(translation.warnings()).singleElement().asString().contains("left as it was");
  }

  @Test
  void droppedQuotationMarksAndFinalPunctuationAreRestored() {
    engine.fault = text -> text.replaceAll("[\"?]", "");
    assertThat(translate("\"¿El perro come?\"")).isEqualTo("\"The dog eats?\"");
    assertThat(translate("El perro de \"Madrid\" come.")).isEqualTo("The dog of \"Madrid\" eats.");
    engine.fault = text -> text + ".";
    assertThat(translate("La casa")).isEqualTo("The house");
  }

  @Test
  void aSentenceOverTheLimitIsSplitAtClauses() {
    engine.limit = 40;
    assertThat(translate("El perro come pan en la casa, y el gato bebe agua; el niño duerme."))
        .isEqualTo("The dog eats bread in the house, and the cat drinks water; the child sleeps.");
    assertThat(engine.inputs())
        .containsExactly("El perro come pan en la casa,", "y el gato bebe agua; el niño duerme.");
  }

  @Test
  void aSkippedClauseIsTranslatedOnItsOwn() {
    engine.skipped = " con el gato negro,";
    Translation translation = details("El perro duerme, con el gato negro, en la casa.");
    assertThat(translation.text()).isEqualTo("The dog sleeps, with the black cat, in the house.");
    assertThat(translation.warnings()).isEmpty();
    assertThat(translation.sentences()).hasSize(1);
    assertThat(engine.inputs()).endsWith("El perro duerme,", "con el gato negro,", "en la casa.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Guardar como...|Save as...
          &Archivo|&File
          ¿Olvidaste tu contraseña?|Forgot your password?
          SALIR|EXIT
          Para: ana@example.com|To: ana@example.com
          Lucía|Lucía
          """)
  void labelsAndFormulasNeedNoModel(String source, String expected) {
    assertThat(translate(source)).isEqualTo(expected);
    assertThat(engine.requests).isEmpty();
  }

  @Test
  void thePhraseBookYieldsToContextAndToAGlossary() {
    assertThat(translate("Guardar el pan")).isEqualTo("Guardar the bread");
    assertThat(translate("Querida Ana,")).isEqualTo("Dear Ana,");
    TranslateOptions options =
        TranslateOptions.of(Level.NEUTRAL).withGlossary(Map.of("guardar", "store"));
    assertThat(translator.translate("Guardar", options).text()).isEqualTo("Store");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\\n",
        "\\r\\n",
        "{% else %}",
        " {% if a.b > 1 %} ",
        "{{/if}}",
        " ........ ",
        " ____  ",
        " · "
      })
  void noSentenceRunsAcrossADivider(String divider) {
    assertThat(translate("El perro" + divider + "El gato"))
        .isEqualTo("The dog" + divider + "The cat");
    assertThat(engine.inputs()).containsExactly("El perro", "El gato");
  }

  @Test
  void aSecondTryKeepsTheSignsOfAFigure() {
    engine.fault = text -> text.replace("33900", "3390").replace("$Z", "Z");
    assertThat(translate("La casa tiene $33900.")).isEqualTo("The house has $33900.");
  }

  @Test
  void aLineDoesNotEndInsideAPhoneNumber() {
    assertThat(translate("El perro come en la casa de\n976 12 34 56 con el gato de María.").lines())
        .anyMatch(line -> line.contains("976 12 34 56"));
  }

  @Test
  void aGlossaryFixesOrKeepsTerms() {
    TranslateOptions options =
        TranslateOptions.of(Level.VERY_SIMPLE)
            .withGlossary(
                Map.of(
                    "perro",
                    "hound",
                    "perro negro",
                    "Black Shuck",
                    "La Casa",
                    "",
                    "pan",
                    "éclair"));
    assertThat(
            translator
                .translate("Perro y perro negro en La Casa con un pan de la casa.", options)
                .text())
        .isEqualTo("Hound and Black Shuck in La Casa with an éclair of the house.");
    assertThat(engine.requests.get(0).verbatim()).contains("hound", "Black Shuck");
    assertThat(translator.translate("PERRO", options).text()).isEqualTo("HOUND");
  }
}
