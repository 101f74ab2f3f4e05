package dev.llano.internal.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.internal.english.Inflection;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Table;
import dev.llano.internal.lexicon.Thesaurus;
import dev.llano.internal.text.Word;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RuleBookTest {
  @ParameterizedTest
  @EnumSource
  void noRuleTouchesANegationNumberOrUnit(Direction direction) {
    assertThat(RuleBook.shipped(direction).rules())
        .isNotEmpty()
        .filteredOn(rule -> !fixed(rule.to()).equals(fixed(rule.from())))
        .isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void everyReplacementIsSpeltAsInTheCorpus(Direction direction) {
    assertThat(
            RuleBook.shipped(direction).rules().stream()
                .flatMap(rule -> Word.forms(rule.to()).stream())
                .filter(word -> word.length() > 1 && Lexicon.shipped().englishCount(word) == 0)
                .distinct())
        .isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void everyClassInAConditionExists(Direction direction) {
    Grammar grammar = new Grammar(new Draft("7x, 7x", List.of()), new Thesaurus(Table.shipped()));
    for (Rule rule : RuleBook.shipped(direction).rules()) {
      for (Rule.Condition condition : rule.conditions()) {
        for (String option : condition.options()) {
          if (condition.place() != Rule.Place.FORM) {
            assertThat(grammar.is(option, 0)).isEqualTo(option.equals("NUM"));
          } else if (!option.equals("PASSIVE")) {
            assertThat(rule.inflections()).contains(Inflection.valueOf(option));
          }
        }
      }
    }
  }

  @Test
  void aKeepLineListsWordsAndMakesNoRule() {
    RuleBook book = new RuleBook(List.of("keep: acute, urgent"));
    assertThat(List.of("acute", "big", "urgent").stream().filter(book::keeps))
        .containsExactly("acute", "urgent");
    assertThat(book.rules()).isEmpty();
  }

  @Test
  void aMalformedLineIsNamed() {
    assertThatThrownBy(() -> new RuleBook(List.of("big -> large"))).hasMessageContaining("big ->");
    assertThatThrownBy(() -> new RuleBook(List.of("big = large | ?x"))).hasMessageContaining("?x");
  }

  private static List<String> fixed(String words) {
    return Word.forms(words).stream().filter(Grammar::isFixed).toList();
  }
}
