package dev.llano.training;

import com.google.common.collect.ImmutableMap;
import dev.llano.training.evaluation.Evaluation;
import java.nio.file.Path;
import java.util.Map;

/**
 * What a {@link Study} measured.
 *
 * @param evaluations by each model's name, in the study's order; each is against the baseline
 * @param table their figures beside the published ones, in Markdown
 * @param file where the table was saved
 */
public record StudyResult(Map<String, Evaluation> evaluations, String table, Path file) {
  /** Copies the evaluations. */
  public StudyResult {
    evaluations = ImmutableMap.copyOf(evaluations);
  }
}
