package dev.llano.internal.assist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.inference.internal.search.ScoreProcessor;
import dev.llano.internal.WordTokenizer;
import dev.llano.internal.check.Coverage;
import dev.llano.internal.check.Omissions;
import dev.llano.internal.engine.Folding;
import dev.llano.internal.engine.LoopGuard;
import dev.llano.internal.lexicon.Evidence;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.spanish.Measures;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuardTest {
  private final WordTokenizer tokenizer = new WordTokenizer();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a wrong word     | ¿Y el gato?            | And the cat?         | And the dog?
          an invention     | El gato duerme.        | The cat sleeps.      | The black cat sleeps.
          a lost article   | Cayó el precio del pan. | The price of bread fell. | Price of bread fell.
          a lost negation  | El gato no duerme.     | The cat does not sleep. | The cat does sleep.
          a second negation | No logró convencerlo. | He failed to convince him. | He failed not to convince him.
          a negative prefix | No es justo.          | It is unfair.        | It is not unfair.
          a changed figure | Hay 12 gatos.          | There are 12 cats.   | There are 21 cats.
          a doubled name   | Vino Zubiri.           | Zubiri came.         | Zubiri Zubiri came.
          a speaker unsaid | Tuvo que salir.        | She had to leave.    | I had to leave.
          a wrong subject  | Necesito agua.         | I need water.        | He needs water.
          """)
  void aFaultCosts(String what, String source, String good, String bad) {
    ScoreProcessor guard = guard(source);
    assertThat(after(guard, good).after(WordTokenizer.END).score())
        .as(what)
        .isGreaterThan(after(guard, bad).after(WordTokenizer.END).score())
        .isLessThan(1e-9);
  }

  @Test
  void aSkippedClauseCostsBeforeTheSentenceEndsAndIsForgivenOnReturn() {
    ScoreProcessor guard = guard("El perro negro bebe leche y el gato blanco come pescado fresco.");
    double inOrder = after(guard, "The black dog drinks milk and").score();
    assertThat(after(guard, "The white cat eats fish and").score()).isLessThan(inOrder - 2);
    assertThat(after(guard, "The white cat eats fish and the black dog drinks milk and").score())
        .isGreaterThan(inOrder);
  }

  @Test
  void twoSpanishNegativesEarnNoMoreForTwoEnglishOnes() {
    ScoreProcessor guard = guard("No viene nunca.");
    assertThat(after(guard, "He never comes.").score())
        .isGreaterThanOrEqualTo(after(guard, "He not never comes.").score());
  }

  @Test
  void onlyUntranslatedWordsAreOffered() {
    List<String> offered = new ArrayList<>();
    after(guard("El gato bebe leche."), "The cat drinks")
        .propose(id -> offered.add(tokenizer.piece(id)));
    assertThat(offered).contains("▁milk").doesNotContain("▁cat");
  }

  @Test
  void aMissingNameCallsForASecondSearch() {
    Evidence evidence = evidence("Ayer Zubiri compró pan y leche.");
    assertThat(Coverage.of(evidence, "Yesterday Zubiri bought bread and milk.").isPoor()).isFalse();
    assertThat(Coverage.of(evidence, "Yesterday I bought bread and milk.").isPoor()).isTrue();
  }

  @Test
  void aLoopCostsUnlessTheSourceHasOne() {
    ScoreProcessor plain = LoopGuard.start(tokenizer.encode("despacio"), tokenizer);
    ScoreProcessor chant = LoopGuard.start(tokenizer.encode("no no no"), tokenizer);
    assertThat(after(plain, "very very").score()).isZero();
    assertThat(after(plain, "no no no").score()).isNegative();
    assertThat(after(chant, "no no no").score()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Tome media pastilla.           | Take half a pill.             | Take a pill.            | media
          Tómela un día sí y otro no.    | Take it every other day.      | Take it every day.      | un día sí y otro no
          Ponga tres gotas.              | Put in three drops.           | Put in drops.           | tres
          No fume y no beba.             | Do not smoke and don't drink. | Do not smoke but drink. | no
          Tómelo sin comida.             | Take it without food.         | Take it with food.      | sin
          Guarde la insulina sin abrir.  | Keep the insulin unopened.    | Keep the insulin open.  | sin
          No salga sin abrigo.           | Don't go without a coat.      | Go without a coat.      | No
          Venga el miércoles.            | Come on Wednesday.            | Come tomorrow.          | miércoles
          Espere una hora y media.       | Wait an hour and a half.      | Wait an hour.           | y media
          """)
  void aMeasureWithNoCounterpartIsFound(String source, String good, String bad, String lost) {
    assertThat(Omissions.find(source, evidence(source), good, List.of()).vital()).isEmpty();
    assertThat(Omissions.find(source, evidence(source), bad, List.of()).vital()).contains(lost);
  }

  private Evidence evidence(String source) {
    SourceReader reader = new SourceReader(Lexicon.shipped(), tokenizer, Folding.NONE, "", 1);
    return new Evidence(
        source,
        reader.read(source, List.of(), List.of(), Withheld.NOTHING).expectations(),
        Measures.in(source));
  }

  private ScoreProcessor guard(String source) {
    return LexiconGuard.start(evidence(source), tokenizer, WordTokenizer.END, 1);
  }

  private ScoreProcessor after(ScoreProcessor start, String text) {
    ScoreProcessor processor = start;
    for (int id : tokenizer.encode(text)) {
      processor = processor.after(id);
    }
    return processor;
  }
}
