package dev.llano.internal.level;

import static org.assertj.core.api.Assertions.assertThat;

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
              "purchase price\tcost",
              "physician\tdoctor",
              "meanwhile\tat the same time",
              "discard\tthrow away",
              "unable\tnot able",
              "although\t(but)",
              "^ overall\tall in all",
              "approximately #\tabout",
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
          "Overall, it works."                            | "All in all, it works."
          Wait approximately 20 days.                     | Wait about 20 days.
          It costs approximately fifteen euros.           | It costs about fifteen euros.
          He ran the shop, and that made him proud.       | He ran the shop. That made him proud.
          Dr. Ruiz left, and we stayed.                   | Dr. Ruiz left. And we stayed.
          "It rained, and we left," she said.             | "It rained. We left," she said.
          The state pays the rent, and we save.           | The state pays the rent. We save.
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
          The overall cost rose.                     | The all in all cost rose.                 | lost: overall
          It is approximately canteen size.          | It is about canteen size.                 | lost: approximately
          It is approximately right.                 | It is about right.                        | lost: approximately
          The purchase price rose.                   | The buy price rose.                       | lost: purchase
          He came in and took it, she claims.        | He came in. He took it, she claims.       | parted: come
          In an interview, Ana wept.                 | In an interview. Ana wept.                | a clause that cannot stand alone
          Before eating, wash it and cut it.       | Before eating, wash it. Cut it.         | parted: cut
          She may walk, but without lifting anything.    | She may walk. But without lifting anything.   | a clause that cannot stand alone
          We found out, through people who love it. | We found out. Through people who love it. | a clause that cannot stand alone
          It is fed by rain, not by rivers.          | It is fed by rain. Not by rivers.         | a clause that cannot stand alone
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
          She was hurt, as the nurse told us today.  | She was hurt. As the nurse told us today. | a clause that cannot stand alone
          It was so cold that, by noon, we left.     | It was so cold. By noon, we left.         | parted: so cold noon
          It not only hurts, but it also bleeds.     | It not only hurts. But it also bleeds.    | parted: but
          Stay inside, because it is hot.            | Stay inside. Because it is hot.           | a clause that cannot stand alone
          """)
  void aRewriteThatLosesOrAddsIsRefused(String draft, String rewrite, String fault) {
    assertThat(licence(draft).fault(rewrite)).contains(fault);
  }

  @Test
  void aVerbatimPartIsNeverReplaced() {
    String draft = "The physician left.";
    Licence licence = new Licence(draft, draft, List.of("physician"), LIST, LEMMAS, false);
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
    String draft = "She purchases toys.";

    assertThat(new Licence(draft, draft, List.of(), LIST, LEMMAS, true).words())
        .contains("buys", "toys")
        .doesNotContain("buy", "bought", "toy");
  }

  @Test
  void aSkippedWordCostsUntilItIsWritten() {
    Rewards rewards = new Rewards(licence("Dogs often bark."), Aim.swapping(-1, 5));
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
    Rewards rewards = new Rewards(licence("Purchase it."), Aim.swapping(-1, 5));
    assertThat(rewards.of(List.of("buy"))).isPositive();
    assertThat(rewards.of(List.of("buy", "buy"))).isEqualTo(rewards.of(List.of("buy")));
    assertThat(rewards.of(List.of("buy", "purchase"))).isZero();
    assertThat(new Rewards(licence("Purchase it."), Aim.swapping(1, 5)).wanted()).isEmpty();
  }

  @Test
  void aReplacementInBracketsIsAllowedAndEarnsNothing() {
    Licence licence = licence("Although it rained, we left.");

    assertThat(licence.words()).contains("but");
    assertThat(new Rewards(licence, Aim.swapping(-1, 5)).wanted()).isEmpty();
  }

  @Test
  void aReplacementEarnsFromTheGrammarWordsThatOpenIt() {
    Rewards rewards = new Rewards(licence("We meanwhile slept."), Aim.swapping(-1, 5));

    assertThat(rewards.of(List.of("we", "at")))
        .isPositive()
        .isEqualTo(rewards.of(List.of("we", "at", "the", "same")));
    assertThat(rewards.of(List.of("at"))).isZero();
  }

  @Test
  void aReplacementIsNotReplacedAgain() {
    assertThat(new Licence("Purchase it.", "Procure it.", List.of(), LIST, LEMMAS, false).swaps())
        .isEmpty();
  }

  @Test
  void aChangeAwayFromAnyListedWordIsSeen() {
    Licence licence = licence("A boy was run over near the physician.");

    assertThat(licence.changesOnlyListedWords("A boy was run over near the doctor.")).isTrue();
    assertThat(licence.changesOnlyListedWords("A boy ran over near the doctor.")).isFalse();
    assertThat(licence.changesOnlyListedWords("A boy was run over and near the doctor.")).isFalse();
    assertThat(licence.changesOnlyListedWords("A boy was run over near a physician.")).isFalse();
  }

  @Test
  void aParticleOrAWordOfAContractionMayBeAdded() {
    assertThat(
            licence("Discard the old bottles.")
                .changesOnlyListedWords("Throw the old bottles away."))
        .isTrue();
    assertThat(
            licence("It's late and we can't.").changesOnlyListedWords("It is late and we cannot."))
        .isTrue();
  }

  @Test
  void aSentenceMayEndOnlyAtAJointAndWhole() {
    Splits splits = licence("When it rained, the old men left, and we stayed.").splits();

    assertThat(splits.mayEnd("When it rained, the old men left.")).isTrue();
    assertThat(splits.mayEnd("When it rained.")).isFalse();
    assertThat(splits.mayEnd("When it rained, the old men.")).isFalse();
    assertThat(splits.hasJointInSentenceOver(9)).isTrue();
    assertThat(splits.hasJointInSentenceOver(10)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"We left. We cannot stay.", "\"We left. We can not stay. \""})
  void aRewriteGetsTheDraftsClosingMarkAndSpelling(String rewrite) {
    assertThat(licence("\"We left, and we cannot stay.\"").respell(rewrite))
        .isEqualTo("\"We left. We cannot stay.\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"easier.tsv", "harder.tsv"})
  void aShippedListHasOneRowForEachWording(String name) {
    List<String> rows =
        ShippedText.lines(Licences.class, name).stream().filter(it -> !it.startsWith("#")).toList();
    assertThat(rows)
        .allMatch(row -> row.matches("(\\^ )?[a-z][a-z -]*( #)?\t(=|[a-z(][a-z ,'()-]*)"));
    assertThat(rows.stream().map(row -> row.substring(0, row.indexOf('\t'))))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }

  private static Licence licence(String draft) {
    return new Licence(draft, draft, List.of(), LIST, LEMMAS, false);
  }
}
