package dev.llano.internal.text;

import dev.llano.internal.engine.SentenceResult.Weights;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The finished translation of one sentence at one level.
 *
 * @param text the translation, with origins in the sentence
 * @param alternatives other wordings that lost nothing, best first
 */
public record Rendition(
    AlignedText text,
    List<Alternative> alternatives,
    @Nullable Weights attention,
    List<String> warnings) {

  /** Another wording, and the search's score for it. */
  public record Alternative(AlignedText text, double score) {}
}
