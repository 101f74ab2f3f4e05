package dev.llano.internal.level;

import static dev.llano.Level.COMPLEX;
import static dev.llano.Level.NEUTRAL;
import static dev.llano.Level.SIMPLE;
import static dev.llano.Level.VERY_COMPLEX;
import static dev.llano.Level.VERY_SIMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.Level;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReworderTest {
  private static final PrefixScorer INDIFFERENT = prefixes -> new double[prefixes.size()];
  private static final Set<Level> ALL = EnumSet.allOf(Level.class);
  private static final String SOURCE = "Intentaron comprar un coche enorme.";
  private static final String DRAFT = "They attempted to sell an enormous car.";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          She purchased it.                   | She bought it.
          He purchases it.                    | He buys it.
          They were utilizing it.             | They were using it.
          They concealed it.                  | They hid it.
          They have not yet concealed it.     | They have not yet hidden it.
          Physicians agree.                   | Doctors agree.
          We saw an "error".                  | We saw a "mistake".
          He left in order to rest.           | He left to rest.
          They participated in the race.      | They took part in the race.
          """)
  void keepsInflectionCaseAndArticles(String draft, String simple) {
    assertThat(at(VERY_SIMPLE, "", draft)).isEqualTo(simple);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a name           | He met the Physician General.
          a shout          | PURCHASE it.
          a noun           | The purchase went well.
          an address       | See example.org/purchase or purchase_id.
          a compound       | It is an error-free text.
          degree           | This is less difficult.
          a contrast       | An error is not a mistake.
          a pronoun object | They omitted it.
          a set phrase     | They work by trial and error.
          """)
  void leavesAlone(String what, String draft) {
    assertThat(at(VERY_SIMPLE, "", draft)).as(what).isEqualTo(draft);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Do not exceed 4 tablets.       | Do not go over 4 tablets.
          Do not exceed the stated dose. | Do not go beyond the stated dose.
          """)
  void aLimitStaysALimit(String draft, String simple) {
    assertThat(at(VERY_SIMPLE, "", draft)).isEqualTo(simple);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          You have the right to free legal advice. | release,liberate
          They give you free legal advice.         | release,liberate
          We make it free every day.               | release,liberate
          They moved to separate rooms.            | split,part
          It led to lower prices.                  | cut,bring,reduce prices,decrease
          It offers reduced legal fees.            | cut,lowered,brought
          """)
  void anAdjectiveIsNoVerb(String draft, String verbs) {
    for (Level level : ALL) {
      assertThat(at(level, "bajar", draft)).doesNotContain(verbs.split(","));
    }
  }

  @Test
  void aWordThatIsOftenAnAdjectiveIsAVerbBeforeItsObject() {
    assertThat(at(VERY_COMPLEX, "", "They will free the men.")).doesNotContain("free");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          alumno      | Each student has a book.              | student
          artículo    | She read the article.                 | article
          transacción | The transaction failed.               | transaction
          fraudulento | We saw a fraudulent charge.           | fraudulent
          inicial     | Take an initial dose.                 | initial
          centro      | Press in the centre of the chest.     | centre,middle
          perfecto    | It is perfectly legal.                | perfectly
          conflicto   | We had a conflict.                    | conflict
          moderado    | She has moderate pain.                | moderate
          pendiente   | Pay the outstanding balance.          | outstanding
          frecuente   | It can cause frequent headaches.      | frequent
          sólido      | Do not eat solid food.                | solid
          menor       | They have two minor children.         | minor
          caducar     | The drops expire in May.              | expire
          rechazar    | Tell us if you decline.               | decline
          prevenir    | It can prevent cancer.                | prevent
          tolerar     | The drug is tolerated.                | tolerated
          requerir    | You may require surgery.              | require,need,call for
          estómago    | Take it on a full stomach.            | stomach
          regular     | Take it regularly.                    | regularly
          después     | Eat immediately after the shot.       | immediately,right after
          urgente     | She needs urgent help.                | urgent
          empleador   | Your employer must pay.               | employer
          ciudadano   | All citizens can vote.                | citizens
          par         | Take a couple of pills.               | a couple of
          """)
  void anEasierWordKeepsTheMeaning(String source, String draft, String right) {
    assertThat(at(VERY_SIMPLE, source, draft)).containsAnyOf(right.split(","));
  }

  @Test
  void aPositiveTestIsNeverCalledGood() {
    assertThat(at(VERY_SIMPLE, "Un efecto positivo.", "It had a positive effect."))
        .contains("good");
    assertThat(at(VERY_SIMPLE, "Un resultado positivo.", "It gave a positive result."))
        .contains("positive");
    assertThat(
            at(VERY_SIMPLE, "La biopsia tuvo un desenlace positivo.", "It had a positive outcome."))
        .contains("positive");
  }

  @Test
  void theSourceTellsTheSense() {
    assertThat(at(VERY_COMPLEX, "Lo despidieron.", "They fired him.")).contains("dismissed");
    assertThat(at(VERY_COMPLEX, "Lo dispararon.", "They fired it.")).contains("fired");
  }

  @Test
  void aVerbKeepsItsParticle() {
    assertThat(at(VERY_COMPLEX, "", "They bought the shares.")).doesNotContain("bought");
    assertThat(at(VERY_COMPLEX, "", "They bought the shares back.")).contains("bought");
  }

  @Test
  void verbatimPartsNeverChange() {
    String draft = "She purchased an error log.";
    assertThat(
            Reworder.shipped().reword("", draft, List.of("purchased an error"), ALL, INDIFFERENT))
        .hasSize(5)
        .allSatisfy((level, text) -> assertThat(text).isEqualTo(draft));
  }

  @Test
  void theModelCanRefuseAnEdit() {
    PrefixScorer dislikesBought =
        prefixes -> prefixes.stream().mapToDouble(it -> it.contains("bought") ? -50 : 0).toArray();
    assertThat(Reworder.shipped().reword("", "She purchased it.", List.of(), ALL, dislikesBought))
        .containsEntry(VERY_SIMPLE, "She purchased it.");
  }

  @Test
  void aLevelAsksTheModelTheSameWhateverElseIsWanted() {
    List<List<String>> calls = new ArrayList<>();
    PrefixScorer recorder =
        prefixes -> {
          calls.add(prefixes);
          return prefixes.stream().mapToDouble(it -> -0.3 * it.length()).toArray();
        };
    Map<Level, String> together =
        Reworder.shipped().reword(SOURCE, DRAFT, List.of(), ALL, recorder);
    List<List<String>> forAll = List.copyOf(calls);
    assertThat(forAll).hasSize(2);
    assertThat(List.of(together.get(SIMPLE), together.get(VERY_COMPLEX))).doesNotContain(DRAFT);
    for (Level level : ALL) {
      calls.clear();
      assertThat(Reworder.shipped().reword(SOURCE, DRAFT, List.of(), Set.of(level), recorder))
          .isEqualTo(Map.of(level, together.get(level)));
      assertThat(calls).hasSize(level == NEUTRAL ? 0 : 1).isSubsetOf(forAll);
    }
  }

  @Test
  void onlySimpleLevelsSplitAndOnlyClausesThatStandAlone() {
    String joined = "We went to the shop on the hill at noon, but it was shut for the day.";
    assertThat(at(VERY_SIMPLE, "", joined)).isEqualTo(joined.replace(", but", ". But"));
    assertThat(at(COMPLEX, "", joined)).doesNotContain(". ");
    String condition = "If we go to the shop at noon, and it is shut for the day, we will eat.";
    assertThat(at(VERY_SIMPLE, "", condition)).isEqualTo(condition);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Although it was late in the day, we went to the shop on the hill.    | It was late in the day. But we went to the shop on the hill.
          We had to go to the shop on the hill because we had no milk left.    | We had to go to the shop on the hill. This is because we had no milk left.
          We did not go to the shop on the hill because we had no milk left.   |
          We will go to the shop that she likes and we will like too, I hope.  |
          """)
  void splitsOnlyWhereNothingReachesAcrossTheCut(String draft, String split) {
    assertThat(at(VERY_SIMPLE, "", draft)).isEqualTo(split == null ? draft : split);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"%s\".", "“%s”.", "'%s'.", "«%s»."})
  void aCutNeverPartsAQuotationFromItsOpeningMark(String quoted) {
    String draft =
        "We had to go to the shop on the hill " + quoted.formatted("because we had no milk left");
    assertThat(at(VERY_SIMPLE, "", draft)).isEqualTo(draft);
  }

  @Test
  void aCutMayFollowAQuotation() {
    String draft = "We had to go to \"the shop on the hill\" because we had no milk left.";
    assertThat(at(VERY_SIMPLE, "", draft)).contains("hill\". This is because");
  }

  @Test
  void aGerundIsNoNoun() {
    assertThat(at(VERY_SIMPLE, "", "He ate before beginning his work.")).doesNotContain("start ");
    assertThat(at(VERY_SIMPLE, "", "It was a sad beginning.")).contains("start");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Se preocupan por nada.           | They worry about nothing.          | about nothing
          No eran precisamente perros.     | They were not just dogs.           | ^(?!.*exactly)(?!.*precisely)
          Vino el jefe de Estado.          | The head of state came.            | head of state
          ¿Qué piensas de la ley?          | What do you think about the law?   | think about
          Por ahora, no hay pan.           | For now, we have no bread.         | ^(?!Temporarily)
          También han sabido ganar.        | They have also known how to win.   | ^(?!.*alternatively)
          """)
  void aHarderWordKeepsTheSense(String source, String draft, String kept) {
    assertThat(at(VERY_COMPLEX, source, draft)).containsPattern(kept);
  }

  @Test
  void aConnectiveGetsItsPunctuation() {
    assertThat(at(VERY_COMPLEX, "", "But we stayed in.")).matches("N\\w+less, we .*");
    assertThat(at(VERY_COMPLEX, "", "It was wet, but we ran."))
        .matches(".*wet; n\\w+less, we ran.");
    assertThat(at(VERY_COMPLEX, "", "It was wet, but warm.")).contains(", but warm");
    assertThat(at(VERY_COMPLEX, "", "and we stayed in.")).startsWith("and we");
  }

  @Property(tries = 300, seed = "7")
  void namesNumbersUnitsAndNegationsSurviveAnyDraft(@ForAll("drafts") List<String> words) {
    String draft = String.join(" ", words);
    Reworder.shipped()
        .reword(SOURCE, draft, List.of(), ALL, INDIFFERENT)
        .values()
        .forEach(text -> assertThat(fixedWords(text)).isEqualTo(fixedWords(draft)));
  }

  @Provide
  Arbitrary<List<String>> drafts() {
    String words =
        "not never 12 3.5 million meters Muñoz a an the to they have purchase purchased buy very big"
            + " enormous error about find out in order , . \" ( ) - 😀 İ \t";
    return Arbitraries.of(words.split(" ")).list().ofMaxSize(16);
  }

  private static List<String> fixedWords(String text) {
    return List.of(text.split(" ")).stream()
        .filter(word -> word.matches("not|never|[\\d.]+|million|meters|Muñoz"))
        .toList();
  }

  private static String at(Level level, String source, String draft) {
    return Reworder.shipped()
        .reword(source, draft, List.of(), Set.of(level), INDIFFERENT)
        .get(level);
  }
}
