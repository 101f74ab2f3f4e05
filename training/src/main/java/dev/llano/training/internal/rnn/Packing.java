package dev.llano.training.internal.rnn;

import dev.llano.training.internal.tensor.Tensor;
import java.util.Comparator;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * Where each token of a batch lies in a matrix without padding: step by step, and within a step the
 * longest sentence first. The sentences still running at a step are thus its first rows.
 *
 * <p>A <em>state</em> matrix has one more row for each sentence at its top, for the time before the
 * first step.
 */
final class Packing {
  private final int[] lengths;
  private final int[] order;
  private final int[] places;
  private final int[] starts;

  Packing(int[] lengths) {
    this.lengths = lengths;
    order =
        IntStream.range(0, lengths.length)
            .boxed()
            .sorted(Comparator.comparingInt(sentence -> -lengths[sentence]))
            .mapToInt(Integer::intValue)
            .toArray();
    places = new int[order.length];
    for (int place = 0; place < order.length; place++) {
      places[order[place]] = place;
    }
    starts = new int[lengths[order[0]] + 1];
    int running = order.length;
    for (int step = 0; step < steps(); step++) {
      while (lengths[order[running - 1]] <= step) {
        running--;
      }
      starts[step + 1] = starts[step] + running;
    }
  }

  int sentences() {
    return lengths.length;
  }

  int steps() {
    return starts.length - 1;
  }

  int tokens() {
    return starts[steps()];
  }

  int length(int sentence) {
    return lengths[sentence];
  }

  /** Returns how many sentences are still running at a step. */
  int running(int step) {
    return starts[step + 1] - starts[step];
  }

  int row(int sentence, int step) {
    return starts[step] + places[sentence];
  }

  /** Returns a row of a state matrix; step -1 is the initial state. */
  int stateRow(int sentence, int step) {
    return step < 0 ? places[sentence] : sentences() + row(sentence, step);
  }

  /** Views one step of a token matrix. */
  Tensor at(Tensor tokens, int step) {
    return tokens.rows(starts[step], running(step));
  }

  /** Views the states that a step writes. */
  Tensor after(Tensor states, int step) {
    return states.rows((long) sentences() + starts[step], running(step));
  }

  /** Views the states that a step reads. */
  Tensor before(Tensor states, int step) {
    return states.rows(step == 0 ? 0 : sentences() + starts[step - 1], running(step));
  }

  /** Views a state matrix as a token matrix, without its initial states. */
  Tensor outputs(Tensor states) {
    return states.rows(sentences(), tokens());
  }

  /** Returns, for each token, the row of the state that it reads. */
  int[] previousRows() {
    return eachToken((sentence, step) -> stateRow(sentence, step - 1));
  }

  /** Evaluates a function of sentence and step for each row of a token matrix. */
  int[] eachToken(IntBinaryOperator function) {
    int[] values = new int[tokens()];
    for (int sentence = 0; sentence < sentences(); sentence++) {
      for (int step = 0; step < lengths[sentence]; step++) {
        values[row(sentence, step)] = function.applyAsInt(sentence, step);
      }
    }
    return values;
  }

  /** Evaluates a function for each cell of {@code [sentences, width]}, longest sentence first. */
  int[] eachCell(int width, IntBinaryOperator function) {
    return IntStream.range(0, sentences() * width)
        .map(cell -> function.applyAsInt(order[cell / width], cell % width))
        .toArray();
  }
}
