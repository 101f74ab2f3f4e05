package dev.llano.internal.sentence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.internal.text.AlignedText;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PunctuationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Subió un 2%.             | It rose 2 per cent.       | It rose 2%.
          Subió un 2%.             | It rose 2 %.              | It rose 2%.
          Del 2% al 3 por ciento.  | From 2% to 3 percent.     | From 2% to 3 percent.
          Un 2%, 3 puntos más.     | 2%, 3 percentage points.  | 2%, 3 percentage points.
          Es un caso poco común.   | It is a unusual case.     | It is an unusual case.
          Es un caso único.        | It is a unique case.      | It is a unique case.
          Tome vitamina A pronto.  | Take vitamin A early.     | Take vitamin A early.
          Cantó a oscuras.         | He sang a oscuras.        | He sang a oscuras.
          """)
  void aTranslationIsMended(String source, String draft, String expected) {
    AlignedText target = AlignedText.of(draft);
    Punctuation.match(AlignedText.of(source), target);
    assertThat(target).hasToString(expected);
  }
}
