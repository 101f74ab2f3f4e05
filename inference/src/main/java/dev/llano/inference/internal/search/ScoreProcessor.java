package dev.llano.inference.internal.search;

import java.util.function.IntConsumer;

/** Something other than the model's view of one hypothesis. Immutable: hypotheses share history. */
public interface ScoreProcessor {
  /** Changes nothing. */
  ScoreProcessor NONE =
      new ScoreProcessor() {
        @Override
        public double score() {
          return 0;
        }

        @Override
        public ScoreProcessor after(int token) {
          return this;
        }
      };

  /**
   * All that is added to the hypothesis's log-probability so far; minus infinity forbids it. Keep
   * it at or below zero, or length normalisation will reward short output.
   */
  double score();

  /** Returns the processor for the hypothesis with one more token, which may be the end token. */
  ScoreProcessor after(int token);

  /** Names tokens that the search should weigh next, even if the model ranks them low. */
  default void propose(IntConsumer tokens) {}

  /** Returns a processor that adds another's scores and proposals to this one's. */
  default ScoreProcessor and(ScoreProcessor other) {
    ScoreProcessor first = this;
    return new ScoreProcessor() {
      @Override
      public double score() {
        return first.score() + other.score();
      }

      @Override
      public ScoreProcessor after(int token) {
        return first.after(token).and(other.after(token));
      }

      @Override
      public void propose(IntConsumer tokens) {
        first.propose(tokens);
        other.propose(tokens);
      }
    };
  }
}
