package dev.llano.internal.engine;

import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.search.ScoreProcessor;
import java.util.Arrays;

/** Makes it costly to say something again and again, unless the source does. */
public final class LoopGuard implements ScoreProcessor {
  private static final double PENALTY = 5;

  /** A shorter run may be said twice: "very, very". */
  private static final int LONG_RUN = 4;

  private static final int LONGEST_RUN = 32;

  private final Tokenizer tokenizer;
  private final int allowed;
  private final int[] tokens;
  private final double score;

  private LoopGuard(Tokenizer tokenizer, int allowed, int[] tokens, double score) {
    this.tokenizer = tokenizer;
    this.allowed = allowed;
    this.tokens = tokens;
    this.score = score;
  }

  /** Returns the processor for the empty hypothesis. */
  public static ScoreProcessor start(int[] source, Tokenizer tokenizer) {
    int most = 0;
    for (int length = 1; length <= source.length; length++) {
      most = Math.max(most, repeats(source, length, tokenizer, 0));
    }
    // The first of a run often differs from the rest, by its capital, in one language alone.
    return new LoopGuard(tokenizer, most == 0 ? 0 : most + 1, new int[0], 0);
  }

  @Override
  public double score() {
    return score;
  }

  @Override
  public ScoreProcessor after(int token) {
    int[] longer = Arrays.copyOf(tokens, tokens.length + 1);
    longer[tokens.length] = token;
    boolean loops = repeats(longer, longer.length, tokenizer, 1) > allowed;
    return new LoopGuard(tokenizer, allowed, longer, loops ? score - PENALTY : score);
  }

  /** How often the last run of the first tokens repeats itself; a short one has some for free. */
  private static int repeats(int[] tokens, int length, Tokenizer tokenizer, int free) {
    int most = 0;
    for (int run = 1; run <= Math.min(LONGEST_RUN, length / 2); run++) {
      int same = 0;
      while (same + run < length && tokens[length - 1 - same] == tokens[length - 1 - same - run]) {
        same++;
      }
      if (same >= run && !isNumber(tokens, length - run, length, tokenizer)) {
        most = Math.max(most, same / run - (run < LONG_RUN ? free : 0));
      }
    }
    return most;
  }

  private static boolean isNumber(int[] tokens, int from, int to, Tokenizer tokenizer) {
    return Arrays.stream(tokens, from, to).allMatch(id -> tokenizer.piece(id).matches("[0-9,.]+"));
  }
}
