package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** ICU plural and select messages in plain text. A pilcrow is a line end. */
class MessagesTest {
  private static final TranslateOptions OPTIONS = TranslateOptions.of(Level.NEUTRAL);

  private final FakeEngine engine = new FakeEngine();
  private final ReadabilityTranslator translator = new ReadabilityTranslator(engine);

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          Tiene {n, plural, one {# casa roja} other {# de agua}}. => {n, plural, one {Has # red house.} other {Has # of water.}}
          - Hola. {a} ve {g, select, el {un gato} other {un perro}} en casa. Sí. => - Hello. {g, select, el {{a} see a cat in house.} other {{a} see a dog in house.}} Yes.
          {n, plural, offset:1¶    =0 {El pan.}¶    other {El pan y # de agua.}¶}¶Hola => {n, plural, offset:1¶    =0 {The bread.}¶    other {The bread and # of water.}¶}¶Hello
          El {g, select, a {gato} other {perro ve {n, plural, other {# de pan}}}}. => {g, select, a {The cat.} other {{n, plural, other {The dog see # of bread.}}}}
          Tiene {a, plural, other {# de pan}} y {b, plural, other {# de agua}}. => Has {a, plural, other {# of bread}} and {b, plural, other {# of water}}.
          {n, plural, other {# de {g, select, a {pan} other {agua}} en casa}} => {n, plural, other {# of {g, select, a {bread} other {water}} in house}}
          La casa #2 tiene {n, plural, other {# de pan}}. => The house #2 has {n, plural, other {# of bread}}.
          {n, plural, one {El 1 de # casa} other {El '{'pan'}' y el '#'}} => {n, plural, one {The 1 of # house} other {The '{'pan'}' and the '#'}}
          {n, selectordinal, other {La #ª casa}} => {n, selectordinal, other {The #ª house}}
          El {n, number} y {n, plural, el pan} => The {n, number} and {n, plural, el pan}
          """)
  void syntaxStaysAndEachBranchIsTranslated(String source, String expected) {
    assertThat(translator.translate(source.replace('¶', '\n'), Level.NEUTRAL))
        .isEqualTo(expected.replace('¶', '\n'));
  }

  @Test
  void theModelSeesWholeSentencesWithFiguresThatAgree() {
    String source = "Hola. Tiene {n, plural, one {# casa} other {# casas}}.";
    Translation translation = translator.translate(source, OPTIONS);
    assertThat(engine.inputs()).contains("Tiene 1 casa.", "Tiene 137 casas.");
    assertThat(translation.sentences().subList(1, 3))
        .allMatch(s -> s.sourceStart() == 6 && s.sourceEnd() == source.length())
        .extracting(Translation.Sentence::text)
        .containsExactly("Has 1 house.", "Has # casas.");
  }

  @Test
  void aTranslationCannotBecomeSyntax() {
    assertThat(
            translator
                .translate(
                    "{n, plural, other {el ñu}}",
                    OPTIONS.withGlossary(Map.of("ñu", "gnu's {} #x of gnus'")))
                .text())
        .isEqualTo("{n, plural, other {the gnu's '{}' '#'x of gnus''}}");
  }

  @Test
  void aMessageThatWouldGrowPastTheLimitIsRefused() {
    String source = "el pan ".repeat(1000) + "{n, select, " + "a {y} ".repeat(1000) + "}";
    assertThatThrownBy(() -> translator.translate(source, OPTIONS))
        .hasMessageContaining("over the limit");
    assertThat(engine.requests).isEmpty();
  }
}
