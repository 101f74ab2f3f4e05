package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tags, escapes and labels in the text of a cue. */
class SubtitlesTest {
  private static final String CUE = "1\n00:00:01.000 --> 00:00:05.000\n";

  private final FakeEngine engine = new FakeEngine();

  private String translate(Format format, String text) {
    return new ReadabilityTranslator(engine)
        .translate(CUE + text, TranslateOptions.of(Level.NEUTRAL).withFormat(format))
        .text()
        .substring(CUE.length());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          La {b}casa{/b} roja => The red {b}house{/b} => La casa roja
          {Y:i}La casa {\\i1}roja{\\i0} es => {Y:i}The {\\i1}red{\\i0} house is => La casa roja es
          {i}El perro{/i} => {i}The dog{/i} => El perro
          El perro come en la\\Ncasa de un niño. => The dog eats in the\\Nhouse of a child. => El perro come en la casa de un niño.
          El perro\\hcome\\nen C:\\Nuevo\\hoy => The dog eats\\nin C:\\Nuevo\\hoy => El perro come en X1
          - El perro.\\N- El gato. => - The dog.\\N- The cat. => El perro.|El gato.
          [Rosa] El perro come. => [Rosa] The dog eats. => El perro come.
          Nieves: El perro come. => Nieves: The dog eats. => El perro come.
          - Luz Torres: el perro come. => - Luz Torres: the dog eats. => el perro come.
          <i>(Paloma) El perro</i> => <i>(Paloma) The dog</i> => El perro
          <b>Rosa:</b> El perro => <b>Rosa:</b> The dog => El perro
          DOLORES (bebe): El perro => DOLORES (drinks): The dog => bebe|El perro
          Niño 2: El perro => Child 2: The dog => Niño 2|El perro
          [Puerta] El perro => [Door] The dog => Puerta|El perro
          [abre la puerta] El perro => [open the door] The dog => abre la puerta|El perro
          Abre: el perro come. => Open: the dog eats. => Abre: el perro come.
          El perro ve a\\NRosa: es un gato. => The dog see a\\NRosa: is a cat. => El perro ve a Rosa: es un gato.
          """)
  void lines(String source, String expected, String sentences) {
    assertThat(translate(Format.SRT, source)).isEqualTo(expected);
    assertThat(engine.inputs()).containsExactly(sentences.split("\\|", -1));
  }

  @Test
  void timesStayInOrderWhereWordsChangePlaces() {
    String line = "%s <00:00:02.000>%s <00:00:03.000>%s <00:00:04.000>%s.";
    assertThat(translate(Format.VTT, line.formatted("La", "casa", "roja", "es")))
        .isEqualTo(line.formatted("The", "red", "house", "is"));
  }

  @Test
  void classesBetweenTimesStayWithThem() {
    String line = "%s<00:00:02.000><c> %s</c><00:00:03.000><c> %s</c>";
    assertThat(translate(Format.VTT, line.formatted("La", "casa", "roja")))
        .isEqualTo(line.formatted("The", "red", "house"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Yes", "The house is red and it is very big"})
  void aTimeStaysInItsCueWhateverTheModelWrites(String output) {
    engine.fault = text -> output.isEmpty() ? text : output;
    String cues =
        """
        La <00:00:02.000>ca<00:00:03.000>sa

        2
        00:00:05.000 --> 00:00:09.000
        <00:00:06.000>roja <00:00:07.000>es.
        """;
    assertThat(times(translate(Format.VTT, cues))).isEqualTo(times(cues));
    assertThat(engine.inputs()).containsExactly("La casa roja es.");
  }

  private static List<String> times(String text) {
    return Pattern.compile("<?00:[\\d:.]+")
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .toList();
  }
}
