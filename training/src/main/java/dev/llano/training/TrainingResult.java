package dev.llano.training;

import java.nio.file.Path;
import java.util.Map;

/**
 * What a training run made.
 *
 * @param model the model folder
 * @param steps how many updates were made
 * @param bestStep the update after which the model was saved
 * @param perplexity the model's on the validation pairs; the geometric mean if it has two decoders
 * @param droppedPairs how many of the corpus's pairs were left out, by reason
 */
public record TrainingResult(
    Path model, int steps, int bestStep, double perplexity, Map<String, Long> droppedPairs) {
  /** Copies the counts. */
  public TrainingResult {
    droppedPairs = Map.copyOf(droppedPairs);
  }
}
