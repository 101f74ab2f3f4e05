package dev.llano.internal.assist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.inference.internal.importer.Adapter;
import dev.llano.internal.WordTokenizer;
import dev.llano.internal.engine.Folding;
import dev.llano.internal.lexicon.Expectation;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.spanish.Names;
import dev.llano.internal.spanish.Respelling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
      new SourceReader(
          Lexicon.shipped(), new WordTokenizer(), Folding.NONE, "", Adapter.HINT_FORMAT);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          El gato duerme.                        | cat
          Debe dos mil millones.                 | two billion
          Vale un billón y medio.                | one and a half trillion
          Añada un litro y medio de caldo.       | and a half
          Tarda hora y media.                    | and a half
          Llegaron cientos de millones.          | hundreds of millions
          Subió el 3 por ciento.                 | percent
          No abra la ventana.                    | open
          Nunca toque el cable.                  | touch
          Tenga cuidado con el horno.            | be careful
          Ayer tuvimos mucha hambre.             | were hungry
          Mi tío tiene treinta y dos años.       | is years old
          Trabajo en una escuela.                | I
          Vive en Nueva York.                    | New
          Ella echa de menos su casa.            | misses
          El tren acaba de salir.                | has just
          Entró a través del jardín.             | through
          Compró dos sillas de ruedas.           | wheelchairs
          Lo necesito ahora.                     | I
          Ya lo arreglo yo.                      | fix
          Nos invitaron a cenar.                 | they
          Ganan los tres primeros.               | first three
          Sale a las seis y media.               | at half past six
          Cierra a las dos menos cuarto.         | at quarter to two
          Abre a las diez y cuarto de la noche.  | at ten fifteen at night
          Son las cuatro.                        | It is four o'clock
          Vence el treinta y uno de mayo.        | May thirty-first
          Abre del dos al veinte de junio.       | June second to twentieth
          Vuelve el día 22.                      | nd
          Es del siglo XIV.                      | 14th century
          Mañana lloverá.                        | will
          Tráigamelo.                            | me
          Llegó muy cansada.                     | she
          Se acuesta temprano.                   | goes to bed
          Deme un sobre.                         | envelope
          Tome una pastillita.                   | pill
          No me hace ningún caso.                | listens
          mañana no puedo xq trabajo             | tomorrow
          mi tia compro un jabon                 | bought
          La clase es a la una.                  | at one
          Echo de menos el mar.                  | I
          Hemos cerrado la tienda.               | we
          Ya he comido.                          | I
          Es bastante caro.                      | quite
          Vinieron los franceses.                | French
          Ayer pintaron la cerca.                | fence
          """)
  void theModelIsTold(String sentence, String english) {
    assertThat(told(sentence)).contains(english);
  }

  @ParameterizedTest
  @CsvSource({
    "No beba alcohol., drink, COMMAND",
    "Esa noche beba agua., drink, COMMAND",
    "Cerrá la puerta., close, COMMAND",
    "Sé muy prudente., be, COMMAND",
    "Cierra la puerta., close, PERHAPS_COMMAND",
  })
  void aCommandIsMarked(String sentence, String stem, Mark mark) {
    assertThat(annotate(sentence).hints())
        .anyMatch(hint -> hint.english().startsWith(stem) && hint.mark() == mark);
  }

  @Test
  void seBeforeALanguageMeansKnow() {
    assertThat(annotate("Sé inglés.").hints())
        .extracting(hint -> hint.english())
        .contains("know")
        .doesNotContain("be");
  }

  @Test
  void aWeekdayIsNeverOfferedAsTomorrow() {
    assertThat(told("La cita será el miércoles.")).contains("Wednesday").doesNotContain("tomorrow");
  }

  @ParameterizedTest
  @ValueSource(strings = {"No bebe alcohol.", "Quiero que beba agua.", "¿Cierra la puerta?"})
  void aStatementIsNotMarkedAsACommand(String sentence) {
    assertThat(annotate(sentence).hints())
        .noneMatch(hint -> hint.mark() == Mark.COMMAND || hint.mark() == Mark.PERHAPS_COMMAND);
  }

  @Test
  void aHalfOfTheNextNounIsNotAddedToTheLast() {
    assertThat(told("Use dos huevos y media taza de leche.")).doesNotContain("and a half");
  }

  @Test
  void theWordsAroundAWordChooseItsFirstSense() {
    assertThat(firstHint("El gato maúlla.", "gato")).isEqualTo("cat");
    assertThat(firstHint("Levante la rueda con el gato.", "gato")).isEqualTo("jack");
    assertThat(firstHint("Traiga el gato.", "gato", "El coche tiene un pinchazo en la rueda."))
        .isEqualTo("jack");
  }

  @ParameterizedTest
  @CsvSource({
    "Viajó a Cuba., barrel",
    "Vive en Berlín., donut",
    "China exporta arroz., chinese",
    "Se mudó a Dos Hermanas., sisters",
  })
  void aPlaceIsNotGivenTheSensesOfItsWord(String sentence, String sense) {
    assertThat(told(sentence)).noneMatch(sense::equalsIgnoreCase);
  }

  @ParameterizedTest
  @CsvSource({
    "Creo que llueve., Creo, think|believe",
    "El viaje dura dos horas., dura, lasts|takes",
    "Ana ha hecho una silla., hecho, done|made",
    "Podría llover., Podría, could",
    "Es su primer libro., primer, first",
  })
  void aFormIsReadAsItsLikeliestWord(String sentence, String word, String english) {
    assertThat(annotate(sentence).hints())
        .filteredOn(hint -> hint.at() == sentence.indexOf(word) + word.length())
        .filteredOn(hint -> hint.mark() != Mark.SUBJECT && hint.mark() != Mark.GRAMMAR)
        .first()
        .matches(hint -> hint.english().matches(english));
  }

  @Test
  void aPhraseThatMustEndItsClauseIsNotFoundInsideOne() {
    assertThat(told("Lo hago de una.")).contains("right away");
    assertThat(told("Es el precio de una casa.")).doesNotContain("right away", "sure thing");
  }

  @Test
  void anAdapterGetsOnlyTheMarksOfItsOwnFormat() {
    String sentence = "Dejará la caja donde la tomó.";
    List<String> before = List.of("Mi hermana llegó ayer.");
    SourceReader older =
        new SourceReader(Lexicon.shipped(), new WordTokenizer(), Folding.NONE, "", 1);
    assertThat(READER.read(sentence, before, List.of(), Withheld.NOTHING).marks().asList())
        .contains(Mark.CONTEXT.row, Mark.THIRD.row, Mark.GRAMMAR.row);
    assertThat(older.read(sentence, before, List.of(), Withheld.NOTHING).marks().asList())
        .contains(Mark.SECOND.row)
        .allMatch(row -> row < Adapter.markCount(1));
  }

  @Test
  void expectationsPointIntoTheSentenceAsItWasTyped() {
    String typed = "tmb compre pan";
    assertThat(READER.read(typed, List.of(), List.of(), Withheld.NOTHING).expectations())
        .filteredOn(part -> part.english().containsKey("bread"))
        .extracting(part -> typed.substring(part.start(), part.end()))
        .containsExactly("pan");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Hablé con Artur Cordero.           | Lamb
          Vino la doctora Flores.            | Flowers
          Trabajo hay para todos.            | I
          Vive en Piedras Blancas.           | Stones
          París es grande.                   | you
          Más tarde un amigo llamó.          | take
          Mi madre lee.                      | lee
          Me llamó mi madre y me invitó.     | he
          Me gustó mucho.                    | he
          Vinieron dos primeros ministros.   | first two
          Vio a las dos y cinco niños más.   | at five past two
          Son las tres hermanas.             | It is three o'clock
          Es el día 5 del ciclo.             | th
          Dé la vuelta a la hoja.            | give change
          Sin embargo, vino.                 | embargo
          Habló acerca de su vida.           | brings closer
          """)
  void theModelIsNotTold(String sentence, String english) {
    assertThat(told(sentence)).doesNotContain(english);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Viene de Nuevo Laredo.", "Se quedó sin. Embargo es otra cosa."})
  void anExpressionReachesNeitherIntoANameNorPastAStop(String sentence) {
    assertThat(annotate(sentence).hints())
        .noneMatch(hint -> hint.mark() == Mark.IDIOM && hint.english().matches("again|however"));
  }

  @Test
  void aTimeIsWrittenAroundItsFigure() {
    Annotations notes = annotate("A las 9 y media de la mañana", "9");
    assertThat(notes.rewrites().stream().map(Rewrite::english))
        .containsExactly("At half past ", "9", " in the morning");
  }

  @Test
  void aNegationInsideAnExpressionIsStillEssential() {
    assertThat(annotate("Te pedí que no fumaras.").expectations())
        .anyMatch(Expectation::isNegation);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Trae la ropa mojada.", "La zorra miró a la perra."})
  void aHarmlessWordSupportsNoSlur(String sentence) {
    assertThat(annotate(sentence).expectations())
        .flatMap(part -> part.english().keySet())
        .containsAnyOf("wet", "fox")
        .doesNotContain("wetback", "bitch", "slut", "whore");
  }

  @Test
  void aVerbatimPartIsNeitherHintedNorTakenForAnExpression() {
    Annotations notes = annotate("Sin embargo", "embargo");
    assertThat(notes.rewrites()).containsExactly(new Rewrite(4, 11, "embargo", true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Vi a Íñigo Muñoz.    | I saw Inigo Munoz's dog. | I saw Íñigo Muñoz's dog.
          Vive en México.      | He lives in Mexico.      | He lives in Mexico.
          Va a América Latina. | He goes to Latin America. | He goes to Latin America.
          Beben néctar.        | They drink nectar.       | They drink nectar.
          """)
  void onlyNamesGetTheirAccentsBack(String source, String draft, String expected) {
    assertThat(new Names(Lexicon.shipped()).respell(source, draft)).isEqualTo(expected);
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
    assertThat(done).isLessThanOrEqualTo(Respelling.of(sentence, List.of()).text().length());
    assertThat(notes.hints().stream().map(Insertion::at).toList()).isSorted();
    MarkedSource source = READER.read(sentence, List.of(sentence), List.of(), Withheld.NOTHING);
    assertThat(source.expectations()).allMatch(part -> part.end() <= sentence.length());
    assertThat(source.marks().length()).isEqualTo(source.ids().length());
  }

  @Provide
  Arbitrary<String> sentences() {
    return Arbitraries.of(
            ("no No tenga tiene mucho frío dos mil millones de del por ciento favor años EE. UU. sin"
                    + " embargo a. C. , . ? \" ( 3 1º se da cuenta Juan Flores y medio hace que"
                    + " las nueve cuarto el día desde me duele cabeza cuanto más vivo ¿ xq dra. manana")
                .split(" ", -1))
        .list()
        .ofMaxSize(12)
        .map(words -> String.join(" ", words));
  }

  private static Annotations annotate(String sentence, String... verbatim) {
    List<String> kept = List.of(verbatim);
    return new Annotations(
        READER, Respelling.of(sentence, kept), List.of(), kept, Withheld.NOTHING);
  }

  private static String firstHint(String sentence, String word, String... before) {
    Respelling spelt = Respelling.of(sentence, List.of());
    Annotations notes =
        new Annotations(READER, spelt, List.of(before), List.of(), Withheld.NOTHING);
    int end = sentence.indexOf(word) + word.length();
    return Stream.concat(
            notes.rewrites().stream().filter(it -> it.end() == end).map(Rewrite::english),
            notes.hints().stream().filter(it -> it.at() == end).map(Insertion::english))
        .findFirst()
        .orElseThrow();
  }

  private static List<String> told(String sentence) {
    Annotations notes = annotate(sentence);
    List<String> english = new ArrayList<>();
    notes.hints().forEach(hint -> english.add(hint.english()));
    notes.rewrites().forEach(rewrite -> english.add(rewrite.english()));
    return english;
  }
}
