package dev.llano.inference.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartialTest {
  private final Partial root = new Partial(null, Prefix.start(0), 0, ScoreProcessor.NONE, 0);

  /** A letter is a token, and each hypothesis pays its whole cost for its first. */
  @ParameterizedTest
  @CsvSource({
    "xabc, 1, yabc, 2, first",
    "xabcd, 1, yzabc, 2, first",
    "xabcd, 2, yzabc, 1, second",
    "xabcd, 1, yzabc, 1.1, second",
    "xabcde, 1, yzwabc, 2, first",
    "xabcdef, 1, yzwvabc, 2, neither",
    "xxbc, 1, yybc, 2, neither"
  })
  void ofTwoWaysToTheSameWordsTheBetterStays(
      String first, double firstCost, String second, double secondCost, String winner) {
    Partial one = grow(root, first, firstCost);
    Partial other = grow(root, second, secondCost);
    assertThat(one.supersedes(other)).isEqualTo(winner.equals("first"));
    assertThat(other.supersedes(one)).isEqualTo(winner.equals("second"));
  }

  @ParameterizedTest
  @CsvSource({"aaa, a, b", "abab, ab, cd"})
  void aHypothesisThatRepeatsItselfHasMetNoOther(String shared, String again, String onward) {
    Partial stem = grow(root, shared, 1);
    Partial repeating = grow(stem, again, 1);
    Partial going = grow(stem, onward, 1);
    assertThat(going.supersedes(repeating)).isFalse();
    assertThat(repeating.supersedes(going)).isFalse();
  }

  private static Partial grow(Partial from, String tokens, double cost) {
    double score = from.score() - cost;
    Partial last = from;
    for (int token : tokens.chars().toArray()) {
      last = new Partial(last, last.prefix().then(token), score, ScoreProcessor.NONE, score);
    }
    return last;
  }
}
