package dev.llano.internal.pipeline;

import dev.llano.internal.pipeline.SentenceModel.Weights;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Doubt;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The finished translation of one sentence at one level.
 *
 * @param text the translation, with origins in the sentence
 * @param alternatives other wordings that lost nothing, best first
 * @param confidence the probability that the translation is right
 */
public record Rendition(
    AlignedText text,
    List<Alternative> alternatives,
    @Nullable Weights attention,
    double confidence,
    List<Doubt> warnings) {
  /** Returns a sentence that needed no model, and is surely right unless it has a warning. */
  public static Rendition unchanged(AlignedText text, List<Doubt> warnings) {
    return new Rendition(text, List.of(), null, warnings.isEmpty() ? 1 : 0, warnings);
  }

  /** Another wording, and the search's score for it. */
  public record Alternative(AlignedText text, double score) {}
}
