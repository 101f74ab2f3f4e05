package dev.llano.internal.sentence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.internal.spanish.SpanishRules;
import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.Span;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SentenceSplitterTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "¡Gracias, vecina! |¿Dónde está el perro?",
        "La Sra. Olmedo y el Dr. Vidal viajaron a EE. UU. en enero.",
        "Viajó a EE. UU. |Luego volvió.",
        "Viajó a EE.UU. |El viaje fue largo.",
        "Fue al mar. |Luego vino.",
        "Vea el núm. 3, pág. 12 y el art. 5 de la ley.",
        "Lo escribió J. K. Rowling. |Costó 3.50 euros.",
        "Tome vitamina C. |No fume.",
        "Guárdelo a 25 °C. |Tome el plan B. |Beba 2 L. |Llame a C. Ruiz.",
        "Llega a las 3 p. m. del lunes. |Sale a las 5 p. m. |Es tarde.",
        "Trajo pan, vino, etc. y se fue. |Trajo pan, etc. |Nadie comió.",
        "“¡Cierra la puerta!”, gritó mi madre. |“Hace frío”. |Salí.",
        "\"Ya voy.\" |Y vino.",
        "—¿Vienes? —preguntó ella. |—Sí.",
        "¿Vienes? preguntó.",
        "Nacieron... en 1997. |Pues... |No sé.",
        "hola amigo. |cómo estás? |bien",
        "Llegó tarde.|Nadie lo vio.",
        "Visite example.com/a?b=1. |Es gratis.",
        "Marcó en el minuto 62. y salió.",
        "Ganó en 2012. |300 personas lo vieron.",
        "Lo dijo (ver la nota. Es corta) ayer. |(Es cierto.) |Fin.",
        "¡Bien! 🎉 |Vamos 😀 |Mañana llueve.",
        "Gómez S.A. de C.V. cerró. |Lo dijo Ud. ayer.",
        "Dijo que no. |Luego que sí.",
        "Use {a. B} aquí."
      })
  void splitsWhereMarked(String marked) {
    String text = marked.replace("|", "");
    assertThat(new SentenceSplitter(SpanishRules.INSTANCE).split(text, new Deadline(null)))
        .extracting(span -> span.of(text))
        .containsExactly(marked.split(" ?\\|", -1));
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "el",
            "Sr",
            "El",
            "EE",
            "3",
            "año",
            ".",
            "...",
            "?",
            "¿",
            "!",
            "\"",
            "(",
            ")",
            ",",
            " ",
            " ",
            " ",
            "😀",
            "{a}",
            "www.a.es")
        .list()
        .ofMaxSize(60)
        .map(parts -> String.join("", parts).replaceAll(" +", " ").strip());
  }

  @Property(tries = 500, seed = "7")
  void sentencesHoldEveryCharacterOnce(@ForAll("texts") String text) {
    assertCovers(new SentenceSplitter(SpanishRules.INSTANCE).split(text, new Deadline(null)), text);
  }

  @Property(tries = 300, seed = "7")
  void clausesFitAndHoldEveryCharacterOnce(
      @ForAll("texts") String text, @ForAll @IntRange(min = 4, max = 40) int limit) {
    if (!text.isEmpty()) {
      List<Span> parts =
          LongSentenceSplitter.split(
              SpanishRules.INSTANCE,
              text,
              List.of(),
              span -> span.length() <= limit,
              new Deadline(null));
      assertThat(parts).allMatch(span -> span.length() <= limit);
      assertCovers(parts, text);
    }
  }

  private static void assertCovers(List<Span> spans, String text) {
    assertThat(spans).allMatch(span -> span.length() > 0 && span.equals(span.trimmed(text)));
    assertThat(String.join("", spans.stream().map(span -> span.of(text)).toList()).replace(" ", ""))
        .isEqualTo(text.replace(" ", ""));
  }
}
