package dev.llano.internal.guard;

import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.search.ScoreProcessor;
import java.util.List;
import java.util.function.IntConsumer;

/** Makes a translation start with one of some phrases, as whole words. */
public final class Opening implements ScoreProcessor {
  private final Offers place;
  private final Tokenizer tokenizer;
  private final double score;

  private Opening(Offers place, Tokenizer tokenizer, double score) {
    this.place = place;
    this.tokenizer = tokenizer;
    this.score = score;
  }

  /** Returns the processor for the empty hypothesis; with no phrases, it allows any start. */
  public static ScoreProcessor start(List<String> phrases, Tokenizer tokenizer) {
    Offers offers = new Offers();
    phrases.forEach(phrase -> offers.add(tokenizer.encode(phrase), 0));
    return phrases.isEmpty() ? NONE : new Opening(offers, tokenizer, 0);
  }

  @Override
  public double score() {
    return score;
  }

  @Override
  public ScoreProcessor after(int token) {
    Offers next = place.after(token);
    if (next.leadsOn() || next.complete()) {
      return new Opening(next, tokenizer, 0);
    }
    boolean wordEnds = place.complete() && !Character.isLetter(tokenizer.piece(token).charAt(0));
    return wordEnds ? NONE : new Opening(next, tokenizer, Double.NEGATIVE_INFINITY);
  }

  @Override
  public void propose(IntConsumer tokens) {
    place.propose(unused -> true, tokens);
  }
}
