package dev.llano.internal.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.Level;
import dev.llano.internal.english.Lemmas;
import dev.llano.internal.lexicon.Table;
import dev.llano.internal.lexicon.WordClasses;
import dev.llano.internal.text.ShippedText;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LicenceTest {
  private static final Lemmas LEMMAS = new Lemmas(new WordClasses(Table.shipped()));
  private static final Replacements LIST =
      new Replacements(
          List.of(
              "purchase\tbuy",
              "purchase order\t=",
              "physician\tdoctor",
              "discard\tthrow away",
              "unable\tnot able",
              "although\tbut",
              "assistance\thelp",
              "in order to\tto"),
          LEMMAS);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          She purchased two houses.                       | She bought two houses.
          Discard the empty bottles.                      | Throw the empty bottles away.
          We were unable to come.                         | We were not able to come.
          Although it rained, we left.                    | It rained. But we left.
          Rest in order to heal.                          | Rest to heal.
          The physician, who lives in Lugo, arrived late. | The doctor lives in Lugo. The doctor arrived late.
          The cake was eaten by the dogs.                 | The dogs ate the cake.
          You can't park here.                            | You cannot park here.
          Ruiz said that prices rose and wages fell.      | Ruiz said that prices rose. Ruiz also said that wages fell.
          """)
  void aRewriteMayRestructureAndUseListedWords(String draft, String rewrite) {
    assertThat(licence(draft).fault(rewrite)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Employers pay the tax.                     | Workers pay the tax.                      | lost: employers
          He was held on suspicion.                  | He was held on suspicion of murder.       | added: murder
          Sign the purchase orders.                  | Sign the buy orders.                      | lost: purchase
          It may cause nausea.                       | It causes nausea.                         | lost: may
          Do not smoke and do not drink.             | Do not smoke and drink.                   | lost: not
          We were unable to come.                    | We were able to come.                     | lost: unable
          They offer help and assistance.            | They offer help.                          | lost: assistance
          Discard the bottle.                        | Throw the bottle.                         | lost: discard
          The minister, who left, is ill.            | The minister left. He is ill.             | added: he
          Take 2.5 mg.                               | Take 5.2 mg.                              | changed: 2.5
          It costs $40.                              | It costs 40.                              | changed: $40
          Take 2 pills every 8 hours.                | Take 8 pills every 2 hours.               | changed: the order of figures
          Sales fell by 5%.                          | Sales fell to 5%.                         | changed: by 5
          Ask Dr. Purchase.                          | Ask Dr. Buy.                              | changed: Purchase
          It uses 5 mW.                              | It uses 5 MW.                             | changed: mW
          Do not crush it, chew it or melt it.       | Do not crush it. Chew it or melt it.      | parted: chew
          Do not open it and discard it.             | Do not open it. Throw it away.            | parted: discard
          Call the Physician Network.                | Call the Doctor Network.                  | changed: Physician Network
          Do not drink and drive.                    | Do not drink. Drive.                      | parted: drive
          If it hurts, stop and call us.             | If it hurts, stop. Call us.               | parted: call
          It may cause a rash and raise your pulse.  | It may cause a rash. It raises your pulse. | parted: raise
          Ruiz said that prices rose and wages fell. | Ruiz said that prices rose. Wages fell.   | parted: wage
          Close it so that no water gets in.         | Close it. So no water gets in.            | parted: close so not water get
          Stay with an adult who is on the list.     | Stay with an adult. The adult is on the list. | parted: stay adult list
          It sells tools, from saws to nails.        | It sells tools. They are from saws to nails. | parted: sell tool saw nail
          The shed burned, the police reported.      | The shed burned. The police reported it.  | a clause that cannot stand alone
          We saw the farm and fed the hens.          | We saw the farm. And fed the hens.        | a clause that cannot stand alone
          Check that the lid is shut and the cord is dry. | Check that the lid is shut. The cord is dry. | parted: lid shut cord dry
          Hang the key, out of their reach.          | Hang the key. It is out of their reach.   | parted: hang key out reach
          Though it rained, we left.                 | Though it rained. we left.                | a stop inside a sentence
          When it got cold, wet and dark, we left.   | When it got cold, wet and dark. We left.  | a clause that cannot stand alone
          It failed, but with no serious injuries.   | It failed. But with no serious injuries.  | a clause that cannot stand alone
          Stay inside, because it is hot.            | Stay inside. Because it is hot.           | a clause that cannot stand alone
          """)
  void aRewriteThatLosesOrAddsIsRefused(String draft, String rewrite, String fault) {
    assertThat(licence(draft).fault(rewrite)).contains(fault);
  }

  @Test
  void aVerbatimPartIsNeverReplaced() {
    Licence licence = new Licence("The physician left.", List.of("physician"), LIST, LEMMAS, false);
    assertThat(licence.words()).doesNotContain("doctor");
    assertThat(licence.fault("The doctor left.")).contains("changed: physician");
  }

  @Test
  void theWordsOnOfferAreInflectedAndNoOthers() {
    assertThat(licence("She purchased it.").words())
        .contains("bought", "buys", "purchasing", "her", "the")
        .doesNotContain("sold", "he", "not", "doctor");
  }

  @Test
  void whereFormsAreKeptAReplacementTakesThatOfItsWord() {
    assertThat(new Licence("She purchases toys.", List.of(), LIST, LEMMAS, true).words())
        .contains("buys", "toys")
        .doesNotContain("buy", "bought", "toy");
  }

  @Test
  void aSkippedWordCostsUntilItIsWritten() {
    Rewards rewards = new Rewards(licence("Dogs often bark."), Aim.of(Level.SIMPLE));
    assertThat(rewards.of(List.of("dog", "bark"))).isNegative();
    assertThat(rewards.of(List.of("dog", "bark", "often"))).isZero();
  }

  @Test
  void aRewriteGetsTheDraftsAccentsBack() {
    assertThat(
            licence("Fermín Muñoz, a cook, left.").respell("Fermin Munoz is a cook. Munoz left."))
        .isEqualTo("Fermín Muñoz is a cook. Muñoz left.");
  }

  @Test
  void aNewWordGetsItsOwnArticle() {
    assertThat(licence("An exhibition needs a big fee.").respell("An show needs a enormous fee."))
        .isEqualTo("A show needs an enormous fee.");
  }

  @Test
  void aReplacementEarnsNothingOnceItsWordIsWrittenToo() {
    Rewards rewards = new Rewards(licence("Purchase it."), Aim.of(Level.SIMPLE));
    assertThat(rewards.of(List.of("buy"))).isPositive();
    assertThat(rewards.of(List.of("buy", "buy"))).isEqualTo(rewards.of(List.of("buy")));
    assertThat(rewards.of(List.of("buy", "purchase"))).isZero();
    assertThat(new Rewards(licence("Purchase it."), Aim.of(Level.COMPLEX)).wanted()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"easier.tsv", "harder.tsv"})
  void aShippedListHasOneRowForEachWording(String name) {
    List<String> rows =
        ShippedText.lines(Licences.class, name).stream().filter(it -> !it.startsWith("#")).toList();
    assertThat(rows).allMatch(row -> row.matches("[a-z][a-z -]*\t(=|[a-z][a-z ,'-]*)"));
    assertThat(rows.stream().map(row -> row.substring(0, row.indexOf('\t'))))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }

  private static Licence licence(String draft) {
    return new Licence(draft, List.of(), LIST, LEMMAS, false);
  }
}
