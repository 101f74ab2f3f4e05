package dev.llano.internal.guard;

import dev.llano.internal.source.Expectation;
import dev.llano.internal.source.Expectation.Kind;
import dev.llano.internal.source.Word;
import java.util.BitSet;

/**
 * How much a translation holds of the source words whose English the lexicon is sure of. A name, a
 * figure or a negation counts three times.
 */
public record Coverage(int expected, int missing) {
  private static final double SURE = 0.55;
  private static final int VITAL = 3;

  /** Good translations leave out up to this share, in idioms and by other wordings. */
  private static final double TOLERATED = 0.2;

  /** Measures a translation. */
  public static Coverage of(Evidence evidence, String translation) {
    BitSet met = new BitSet();
    for (Word word : Word.in(translation)) {
      evidence.matches(Word.plain(word.text())).forEach(match -> met.set(match.index()));
    }
    int expected = 0;
    int missing = 0;
    for (int i = 0; i < evidence.expectations().size(); i++) {
      int weight = weight(evidence.expectations().get(i));
      expected += weight;
      missing += met.get(i) ? 0 : weight;
    }
    return new Coverage(expected, missing);
  }

  /** Whether so much is missing that a second search is worth its time. */
  public boolean isPoor() {
    return missing > TOLERATED * expected;
  }

  private static int weight(Expectation expectation) {
    if (expectation.kind() == Kind.ESSENTIAL || expectation.isName()) {
      return VITAL;
    }
    return expectation.kind() == Kind.CONTENT && expectation.best() >= SURE ? 1 : 0;
  }
}
