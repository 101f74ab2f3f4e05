package dev.llano.internal.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.internal.WordTokenizer;
import dev.llano.internal.io.ShippedText;
import dev.llano.internal.lexicon.Lexicon;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnnotationsTest {
  private static final SourceReader READER =
      new SourceReader(Lexicon.shipped(), new WordTokenizer(), Folding.NONE, "", true);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          El gato duerme.                        | cat
          Debe dos mil millones.                 | two billion
          Vale un billón y medio.                | one and a half trillion
          Llegaron cientos de millones.          | hundreds of millions
          Subió el 3 por ciento.                 | percent
          No abra la ventana.                    | Do not open
          Nunca toque el cable.                  | Never touch
          Tenga cuidado con el perro.            | Be careful
          Ayer tuvimos mucha hambre.             | were hungry
          Mi tío tiene treinta y dos años.       | years old
          Ella echa de menos su casa.            | misses
          El tren acaba de salir.                | has just
          Entró a través del jardín.             | through the
          Compró dos sillas de ruedas.           | wheelchairs
          Lo necesito ahora.                     | I
          Ya lo arreglo yo.                      | fix
          Nunca me escribió.                     | he
          Me vio y no me saludó.                 | he
          Nos invitaron a cenar.                 | they
          Es una idea poco realista.             | unrealistic
          Ganan los tres primeros.               | first three
          Sale a las seis y media.               | at half past six
          Cierra a las dos menos cuarto.         | at quarter to two
          Abre a las diez y cuarto de la noche.  | at ten fifteen at night
          Son las cuatro.                        | It is four o'clock
          Vuelve el día 22.                      | nd
          Le rogué que no saliera.               | not to
          Nos pidió que leyéramos.               | to
          ¿Nos puede traer pan?                  | bring us
          Hoy me duelen las rodillas.            | my knees hurt
          Nos da miedo el mar.                   | We are afraid of
          Trabajo aquí desde 2011.               | I have worked
          La tienda no abre desde ayer.          | has not opened
          Hace dos años que vivimos aquí.        | we have lived
          Cuanto más corre, menos avanza.        | the less
          Había unas 28 personas.                | about
          La clase es a la una.                  | at one
          Te echo de menos.                      | I
          """)
  void theModelIsTold(String sentence, String english) {
    assertThat(told(sentence)).contains(english);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Me ayudó un vecino.           | A An
          Nos han llamado mis padres.   | My
          Me lo dijo la doctora.        | The
          Me regaló un libro.           | ''
          Me gusta el profesor.         | ''
          Me recomendó un médico.       | ''
          Te presento un amigo.         | ''
          Nos mandaron un médico.       | ''
          ¿Te llamó el médico?          | ''
          Me                            | ''
          No me funciona el horno.      | The
          No me llamó mi hermana.       | My
          Volvió muy cansada.           | She She's
          Volvió cansada la niña.       | ''
          Quedó destruida.              | ''
          """)
  void aPersonAfterTheVerbOpensTheEnglish(String sentence, String openings) {
    assertThat(String.join(" ", READER.read(sentence, List.of(), Withheld.NOTHING).openings()))
        .isEqualTo(openings);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Dejó el puesto que ocupaba.        | since
          Hablé con Artur Cordero.           | Lamb
          Vino la doctora Flores.            | Flowers
          París es grande.                   | you
          Más tarde un amigo llamó.          | take
          Mi madre lee.                      | lee
          Me llamó mi madre y me invitó.     | he
          Me gustó mucho.                    | he
          Vinieron dos primeros ministros.   | first two
          Vio a las dos y cinco niños más.   | at five past two
          Son las tres hermanas.             | It is three o'clock
          Es el día 5 del ciclo.             | th
          Me dijo que declara hoy.           | to
          Me dijo que espera un hijo.        | to
          Me dijo que era tarde.             | to
          Me puede ayudar su padre.          | Can you
          Es el peor año desde 1998.         | Has been
          Los precios han subido desde 2008. | has risen
          Abre desde el lunes hasta el 3.    | Has opened
          Viaja desde Lima.                  | Has traveled
          """)
  void theModelIsNotTold(String sentence, String english) {
    assertThat(told(sentence)).doesNotContain(english);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Viene de Nuevo Laredo.", "Se quedó sin. Embargo es otra cosa."})
  void anExpressionReachesNeitherIntoANameNorPastAStop(String sentence) {
    assertThat(annotate(sentence).rewrites()).isEmpty();
  }

  @Test
  void aTimeIsWrittenAroundItsFigure() {
    Annotations notes =
        new Annotations(READER, "A las 9 y media de la mañana", List.of("9"), Withheld.NOTHING);
    assertThat(notes.rewrites().stream().map(Rewrite::english))
        .containsExactly("At half past ", "9", " in the morning");
  }

  @Test
  void aNegationInsideAnExpressionIsStillEssential() {
    assertThat(annotate("Te pedí que no fumaras.").expectations())
        .anyMatch(Expectation::isNegation);
  }

  @Test
  void everyPlaceholderIsKnownAndHasASlotToFillIt() {
    List<String> lines =
        ShippedText.lines(Expressions.class, "expressions.txt").stream()
            .filter(line -> !line.startsWith("#") && line.contains("{"))
            .toList();
    assertThat(lines).isNotEmpty();
    for (String line : lines) {
      String[] sides = line.split(" = ", -1);
      String filled = Placeholders.fill(sides[1], Word.in(sides[0].replace("BODY", "pie")));
      assertThat(filled).doesNotContain("{");
    }
  }

  @Test
  void aNegativeCommandMustOpenAsOne() {
    assertThat(annotate("No beba alcohol.").openings()).contains("Do not");
    assertThat(annotate("No bebe alcohol.").openings()).isEmpty();
  }

  @Test
  void aVerbatimPartIsNeitherHintedNorTakenForAnExpression() {
    Annotations notes =
        new Annotations(READER, "Sin embargo", List.of("embargo"), Withheld.NOTHING);
    assertThat(notes.rewrites()).containsExactly(new Rewrite(4, 11, "embargo", true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Vi a Íñigo Muñoz.    | I saw Inigo Munoz's dog. | I saw Íñigo Muñoz's dog.
          Vive en México.      | He lives in Mexico.      | He lives in Mexico.
          Beben néctar.        | They drink nectar.       | They drink nectar.
          """)
  void onlyNamesGetTheirAccentsBack(String source, String draft, String expected) {
    assertThat(new Names(Lexicon.shipped()).respell(source, draft)).isEqualTo(expected);
  }

  @Test
  void aMalformedExpressionIsNamed() {
    assertThatThrownBy(() -> new Expressions(List.of("por fin"))).hasMessageContaining("por fin");
    assertThatThrownBy(() -> new Expressions(List.of("[a] = b"))).hasMessageContaining("[a]");
  }

  @Property(tries = 300, seed = "1")
  void hintsAndRewritesStayInOrderAndApart(@ForAll("sentences") String sentence) {
    Annotations notes = annotate(sentence);
    int done = 0;
    for (Rewrite rewrite : notes.rewrites()) {
      assertThat(rewrite.start()).isGreaterThanOrEqualTo(done);
      done = rewrite.end();
      assertThat(notes.hints()).noneMatch(h -> rewrite.start() < h.at() && h.at() < rewrite.end());
    }
    assertThat(done).isLessThanOrEqualTo(sentence.length());
    assertThat(notes.hints().stream().map(Insertion::at).toList()).isSorted();
    Source source = READER.read(sentence, List.of(), Withheld.NOTHING);
    assertThat(source.marks().length()).isEqualTo(source.ids().length());
  }

  @Provide
  Arbitrary<String> sentences() {
    return Arbitraries.of(
            ("no No tenga tiene mucho frío dos mil millones de del por ciento favor años EE. UU. sin"
                    + " embargo a. C. , . ? \" ( 3 1º se da cuenta Juan Flores y medio hace que"
                    + " las nueve cuarto el día desde me duele cabeza cuanto más vivo ¿")
                .split(" ", -1))
        .list()
        .ofMaxSize(12)
        .map(words -> String.join(" ", words));
  }

  private static Annotations annotate(String sentence) {
    return new Annotations(READER, sentence, List.of(), Withheld.NOTHING);
  }

  private static List<String> told(String sentence) {
    Annotations notes = annotate(sentence);
    List<String> english = new ArrayList<>();
    notes.hints().forEach(hint -> english.add(hint.english()));
    notes.rewrites().forEach(rewrite -> english.add(rewrite.english()));
    return english;
  }
}
