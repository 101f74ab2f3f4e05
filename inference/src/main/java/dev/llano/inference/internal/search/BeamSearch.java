package dev.llano.inference.internal.search;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Comparator.comparingDouble;

import dev.llano.inference.internal.model.Manifest;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Beam search over a batch. Each sentence has a beam of its own, and leaves the batch when done.
 *
 * @param tokens the model's special ids
 * @param width hypotheses kept at each step; 1 is greedy search
 * @param best outputs wanted for each sentence, at most {@code width}. The search goes on until no
 *     live hypothesis outscores the last of them, so 1 is the quickest
 * @param lengthPenalty a score is divided by the length to this power; 0 turns that off
 * @param margin a hypothesis that falls this far behind the leader is dropped, and costs no more
 *     time; so is one that has come to the same last tokens as a better one. Infinity turns both
 *     off
 */
public record BeamSearch(
    Manifest.Tokens tokens, int width, int best, double lengthPenalty, double margin) {
  /** A search that drops no straggler. */
  public BeamSearch(Manifest.Tokens tokens, int width, int best, double lengthPenalty) {
    this(tokens, width, best, lengthPenalty, Double.POSITIVE_INFINITY);
  }

  public BeamSearch {
    checkArgument(width >= 1, "The beam's width must be at least 1, not %s", width);
    checkArgument(1 <= best && best <= width, "A beam of %s cannot give %s outputs", width, best);
  }

  /**
   * What is asked for one sentence.
   *
   * @param maxLength the most tokens in an output, its end token included
   * @param processor the processor for the empty hypothesis
   */
  public record Goal(int maxLength, ScoreProcessor processor) {}

  /** Returns a cap that no faithful translation of so many source tokens reaches. */
  public int lengthCap(int sourceLength) {
    return Math.min(tokens.maxLength(), 2 * sourceLength + 10);
  }

  /**
   * Returns each sentence's outputs, best first. The list is empty only if a processor forbade
   * every continuation.
   */
  public List<List<Hypothesis>> run(Decoding decoding, List<Goal> goals) {
    List<Beam> beams = goals.stream().map(goal -> new Beam(this, goal)).toList();
    List<Beam> live = beams;
    while (!live.isEmpty()) {
      List<Beam> batch = live;
      Decoding.Predictions next = decoding.advance(batch.stream().map(Beam::prefixes).toList());
      for (int i = 0; i < batch.size(); i++) {
        int sentence = i;
        Beam beam = batch.get(i);
        beam.extend(prefix -> next.logProbabilities(sentence, prefix));
      }
      int[] going = IntStream.range(0, batch.size()).filter(i -> !batch.get(i).done()).toArray();
      if (going.length > 0 && going.length < batch.size()) {
        decoding.retain(going);
      }
      live = IntStream.of(going).mapToObj(batch::get).toList();
    }
    return beams.stream().map(Beam::finished).toList();
  }

  /** Orders outputs that were found without a processor by its scores; drops those it forbids. */
  public List<Hypothesis> rerank(List<Hypothesis> outputs, ScoreProcessor processor) {
    return outputs.stream()
        .map(output -> rescored(output, processor))
        .filter(output -> Double.isFinite(output.score()))
        .sorted(comparingDouble(Hypothesis::score).reversed())
        .limit(best)
        .toList();
  }

  private Hypothesis rescored(Hypothesis output, ScoreProcessor start) {
    ScoreProcessor processor = start;
    for (int id : output.ids().toArray()) {
      processor = processor.after(id);
    }
    double added = (output.ended() ? processor.after(tokens.end()) : processor).score();
    int length = output.ids().length() + (output.ended() ? 1 : 0);
    double score = (output.logProbability() + added) / Math.pow(length, lengthPenalty);
    return new Hypothesis(output.ids(), output.logProbability(), score, output.ended());
  }
}
