package dev.llano.internal.assist;

import com.google.common.primitives.ImmutableIntArray;
import dev.llano.internal.lexicon.Expectation;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A sentence as it has been read.
 *
 * @param ids what the encoder is given: the prompt, the sentence and its hints
 * @param marks for each of those, the kind of hint that it is, or 0
 * @param expectations what the translation should hold, in the order of the sentence
 */
public record MarkedSource(
    ImmutableIntArray ids, ImmutableIntArray marks, List<Expectation> expectations) {

  /** Returns this with tokens, such as a level's tag, after its own. */
  public MarkedSource followedBy(List<Integer> tokens) {
    return new MarkedSource(
        ImmutableIntArray.builder().addAll(ids).addAll(tokens).build(),
        ImmutableIntArray.builder().addAll(marks).addAll(new int[tokens.size()]).build(),
        expectations);
  }

  /** Whether a token was added to the sentence, rather than standing for a part of it. */
  public boolean isHint(int index) {
    return switch (Mark.of(marks.get(index))) {
      case NONE, FIXED, INSTEAD -> false;
      default -> true;
    };
  }

  /** Returns the ids that are not hints. */
  public int[] ownIds() {
    return IntStream.range(0, ids.length()).filter(i -> !isHint(i)).map(ids::get).toArray();
  }
}
