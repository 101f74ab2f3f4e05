package dev.llano.internal.engine;

import java.util.List;
import java.util.function.Function;

/**
 * Questions about given outputs of one input.
 *
 * @param questions runs on one of the engine's threads, once the input is encoded
 * @param <R> what it concludes
 */
public record Probe<R>(Input input, Function<Scorer, R> questions) implements Task {
  /** The model's view of outputs of the input. Valid only while the questions are asked. */
  public interface Scorer {
    /**
     * Returns the log-probability that the output starts with each of some id sequences. They pay
     * only once for the ids that they share at their start.
     */
    double[] logProbabilities(List<int[]> outputs);

    /** Returns, for each id of an output, the attention paid to the input while writing it. */
    List<float[]> attention(int[] output);
  }
}
