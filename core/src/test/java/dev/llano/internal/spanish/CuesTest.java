package dev.llano.internal.spanish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.internal.lexicon.Lexicon;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CuesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          La vecina llegó tarde.       | she   | he
          Ayer vino Pedro.             | he    | she
          Firme aquí, por favor.       | you   | tu
          Señora Paz, ya llegó el pan. | you   | she
          Doña Paz, la dueña, llegó.   | she   | you
          ¿Tienes hambre?              | tu    | you
          Compré una crema.            | cream | she
          """)
  void aSentenceLeavesWhoAndWhatItNamed(String sentence, String cue, String absent) {
    assertThat(Cues.of(List.of(sentence), "", Lexicon.shipped()))
        .contains(cue)
        .doesNotContain(absent);
  }

  @Test
  void theLatestComesLastAndEachOnce() {
    List<String> before = List.of("Vino María.", "Vino Pedro.", "Luego volvió María.");
    assertThat(Cues.of(before, "", Lexicon.shipped())).containsExactly("he", "she");
  }

  @Test
  void aLongTextLeavesOnlyAFew() {
    String list = "El tío, la madre, un niño, el médico, un vecino, el juez, un primo y un bebé. ";
    String more = "Un abuelo, el maestro, un cocinero, el dueño, un soldado y el cartero.";
    assertThat(Cues.of(Collections.nCopies(50, list + more), "", Lexicon.shipped())).hasSize(11);
  }
}
