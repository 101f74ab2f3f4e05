package dev.llano.training.internal.loop;

import dev.llano.training.internal.data.Batches.Cursor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Where a run stands: all of its state that is not a tensor.
 *
 * @param step how many updates were made
 * @param loss the training loss since the last validation
 * @param tokens the tokens that it covers
 */
public record History(int step, Cursor cursor, double loss, long tokens, List<Point> points) {
  static final History START = new History(0, new Cursor(0, 0), 0, 0, List.of());

  /**
   * One validation.
   *
   * @param training the training perplexity since the one before
   * @param validation each decoder's perplexity
   */
  public record Point(int step, double training, List<Double> validation) {
    /** Returns the geometric mean over the decoders, which favours a model good for all of them. */
    public double perplexity() {
      return Math.exp(validation.stream().mapToDouble(Math::log).average().orElseThrow());
    }
  }

  History afterStep(Cursor next, double batchLoss, long batchTokens) {
    return new History(step + 1, next, loss + batchLoss, tokens + batchTokens, points);
  }

  History afterValidation(List<Double> perplexities) {
    List<Point> more = new ArrayList<>(points);
    more.add(new Point(step, trainingPerplexity(), perplexities));
    return new History(step, cursor, 0, 0, more);
  }

  double trainingPerplexity() {
    return Math.exp(loss / Math.max(1, tokens));
  }

  /** Returns the validation with the lowest perplexity, the earliest on a tie. */
  public Optional<Point> best() {
    return points.stream().min(Comparator.comparingDouble(Point::perplexity));
  }

  int validationsSinceBest() {
    return best().map(best -> points.size() - 1 - points.indexOf(best)).orElse(0);
  }
}
