package dev.llano.internal.spanish;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RespellingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          el nino tambien llego            | el niño también llego
          holaaa, tmb voy                  | hola, también voy
          Vive en la avda. del Sol.        | Vive en la avenida del Sol.
          Lo firmó la Dra.                 | Lo firmó la Doctora.
          Abre el mar. 4 de mar. a las 9.  | Abre el martes 4 de marzo a las 9.
          Cuestan 3 pesos c/u.             | Cuestan 3 pesos cada uno.
          Hola a todxs mis amigues         | Hola a todos mis amigos
          """)
  void typedSpanishBecomesStandard(String typed, String standard) {
    assertThat(Respelling.of(typed, List.of()).text()).isEqualTo(standard);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Fuimos al mar.",
        "Mide 3 x 4 metros.",
        "Tome vitamina K.",
        "Vino Ana Munoz.",
        "Si x = 2."
      })
  void wordsSymbolsAndNamesStay(String sentence) {
    assertThat(Respelling.of(sentence, List.of()).text()).isEqualTo(sentence);
  }

  @Test
  void aVerbatimPartStays() {
    assertThat(Respelling.of("abre tmb", List.of("tmb")).text()).isEqualTo("abre tmb");
  }

  @Test
  void onlyAWriterWhoUsesNoAccentsMayHaveLeftOneOut() {
    assertThat(Respelling.of("mi papa llego", List.of()).unaccented()).isTrue();
    assertThat(Respelling.of("Mi papa tambien llego.", List.of()).unaccented()).isTrue();
    assertThat(Respelling.of("Compro una papa.", List.of()).unaccented()).isFalse();
    assertThat(Respelling.of("compré una papa", List.of()).unaccented()).isFalse();
  }
}
