package dev.llano.internal.check;

import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.Evidence;
import dev.llano.internal.lexicon.Expectation;
import dev.llano.internal.lexicon.Expectation.Kind;
import dev.llano.internal.text.Word;
import java.util.BitSet;

/**
 * How much a translation holds of the source words whose English the lexicon is sure of. A name, a
 * figure or a negation counts three times when it is missing.
 *
 * @param invented how many of its content words nothing in the source supports
 */
public record Coverage(int expected, int missing, int invented) {
  private static final double SURE = 0.55;
  private static final int VITAL = 3;

  /** Good translations leave out up to this share, in idioms and by other wordings. */
  private static final double TOLERATED = 0.2;

  /** Measures a translation. */
  public static Coverage of(Evidence evidence, String translation) {
    BitSet met = new BitSet();
    int invented = 0;
    for (Word word : Word.in(translation)) {
      String plain = Word.plain(word.text());
      evidence.matches(plain).forEach(match -> met.set(match.index()));
      invented +=
          evidence.matches(plain).isEmpty() && !EnglishWords.GRAMMAR.contains(plain) ? 1 : 0;
    }
    int expected = 0;
    int missing = 0;
    for (int i = 0; i < evidence.expectations().size(); i++) {
      int weight = weight(evidence.expectations().get(i));
      expected += Math.min(1, weight);
      missing += met.get(i) ? 0 : weight;
    }
    return new Coverage(expected, missing, invented);
  }

  /** Whether so much is missing that a second search is worth its time. */
  public boolean isPoor() {
    return missing > TOLERATED * expected;
  }

  /** Whether this makes up for omissions of another without inventing as much. */
  public boolean isBetterThan(Coverage other) {
    return missing < other.missing && missing + invented < other.missing + other.invented;
  }

  private static int weight(Expectation expectation) {
    if (expectation.kind() == Kind.ESSENTIAL || expectation.isName()) {
      return VITAL;
    }
    return expectation.kind() == Kind.CONTENT && expectation.best() >= SURE ? 1 : 0;
  }
}
