package dev.llano.internal.assist;

import com.google.common.primitives.ImmutableIntArray;
import dev.llano.bpe.Tokenizer;
import dev.llano.internal.engine.Folding;
import java.util.Arrays;

/** Builds the encoder's input from stretches of text, each with its mark. */
final class MarkedTokens {
  private final Tokenizer tokenizer;
  private final Folding folding;
  private final int hintFormat;
  private final ImmutableIntArray.Builder ids = ImmutableIntArray.builder();
  private final ImmutableIntArray.Builder marks = ImmutableIntArray.builder();
  private boolean afterSpace = true;

  MarkedTokens(Tokenizer tokenizer, Folding folding, int hintFormat) {
    this.hintFormat = hintFormat;
    this.tokenizer = tokenizer;
    this.folding = folding;
  }

  /** Adds text, which continues what came before unless a space parts them. */
  void text(String text, Mark mark) {
    String folded = folding.apply(text);
    if (!folded.isEmpty()) {
      add(afterSpace || folded.startsWith(" ") ? tokenizer.encode(folded) : glued(folded), mark);
      afterSpace = folded.endsWith(" ");
    }
  }

  /** Adds a hint, unless it is of a kind that the model has not learnt. */
  void hint(String english, Mark mark) {
    mark.in(hintFormat).ifPresent(known -> add(tokenizer.encode(folding.apply(english)), known));
  }

  ImmutableIntArray ids() {
    return ids.build();
  }

  ImmutableIntArray marks() {
    return marks.build();
  }

  /** The tokenizer puts a space before every text, unless it follows one of another script. */
  private int[] glued(String text) {
    String lead = Character.isLetter(text.codePointAt(0)) ? "(" : "the";
    int[] leading = tokenizer.encode(lead);
    int[] both = tokenizer.encode(lead + text);
    int skipped = leading.length;
    return both.length > skipped && Arrays.equals(both, 0, skipped, leading, 0, skipped)
        ? Arrays.copyOfRange(both, skipped, both.length)
        : tokenizer.encode(text);
  }

  private void add(int[] tokens, Mark mark) {
    for (int token : tokens) {
      ids.add(token);
      marks.add(mark.row);
    }
  }
}
