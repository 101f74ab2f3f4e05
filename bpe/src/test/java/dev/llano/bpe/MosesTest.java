package dev.llano.bpe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MosesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          ENGLISH | Mr. Smith doesn't pay $1,000.50. | Mr. Smith doesn 't pay $ 1,000.50 .
          ENGLISH | The U.S. said "no," then left... | The U.S. said " no , " then left ...
          ENGLISH | See No. 5 (the 1990's one). No. | See No. 5 ( the 1990 's one ) . No .
          ENGLISH | The dogs' well-known 'trick' at 10:30, and/or 5%! | The dogs ' well-known ' trick ' at 10 : 30 , and / or 5 % !
          SPANISH | ¿Vino la Sra. Núñez, etc. a EE.UU.? | ¿ Vino la Sra. Núñez , etc. a EE.UU. ?
          SPANISH | Son 3,5 km. Fue al mar. 😀 | Son 3,5 km. Fue al mar . 😀
          FRENCH | M. Roy n'a qu'un vol. Paris, cf. Lyon. | M. Roy n' a qu' un vol. Paris , cf. Lyon .
          GERMAN | Am 3. Mai kam Dr. Weber bzw. Anna. | Am 3. Mai kam Dr. Weber bzw. Anna .
          ITALIAN | Il Sig. Rossi beve dell'acqua. | Il Sig. Rossi beve dell' acqua .
          PORTUGUESE | A Dra. Lima viu-o no século XX. Foi. | A Dra. Lima viu-o no século XX. Foi .
          OTHER | Sra. Berg kwam op 3. Mei. | Sra . Berg kwam op 3 . Mei .
          """)
  void detokenizingUndoesTokenizing(Moses language, String text, String tokens) {
    assertThat(String.join(" ", language.tokenize(text))).isEqualTo(tokens);
    assertThat(language.detokenize(language.tokenize(text))).isEqualTo(text);
  }

  @Test
  void punctuationGetsOneSpelling() {
    assertThat(Moses.ENGLISH.normalize(" He said “it’s  5 %”, ( twice ) … "))
        .isEqualTo("He said \"it's 5%,\" (twice) ...");
    assertThat(Moses.SPANISH.normalize("«Si\u0301,» dijo—1\u00a0000 ;"))
        .isEqualTo("\"Sí\", dijo - 1,000;");
  }

  @Property(seed = "1", tries = 300)
  void tokenizingLosesNothingButSpace(
      @ForAll @Chars({'a', 'B', 's', '1', '.', ',', '\'', '-', '¿', ' ', '\t'}) String text,
      @ForAll Moses language) {
    List<String> tokens = language.tokenize(text);
    assertThat(tokens).allMatch(token -> token.matches("\\S+"));
    assertThat(String.join("", tokens)).isEqualTo(text.replaceAll("\\s", ""));
  }

  @Test
  void truecasingChangesOnlyFirstWordsAndIsUndone() {
    Truecaser truecaser = Truecaser.learn(Map.of("the", 9L, "The", 2L, "Ana", 3L, "iPod", 1L));
    List<String> tokens = List.of("\"", "The", "The", ".", "Ana", "?", "iPod", "!", "Zed");
    List<String> cased = truecaser.truecase(tokens);
    assertThat(cased).containsExactly("\"", "the", "The", ".", "Ana", "?", "iPod", "!", "Zed");
    assertThat(Truecaser.detruecase(cased)).isEqualTo(tokens);
  }
}
