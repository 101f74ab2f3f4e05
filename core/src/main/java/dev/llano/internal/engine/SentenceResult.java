package dev.llano.internal.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One sentence translated at one level.
 *
 * @param text the translation
 * @param neutral the neutral translation, or {@code text} if the model has no neutral level
 * @param links which words of {@code text} translate which source words, where that is known
 * @param alternatives other wordings, best first
 * @param attention the attention weights, if they were asked for
 * @param confidence the probability that the neutral translation is right
 * @param warnings what is known to be wrong with {@code text}
 */
public record SentenceResult(
    String text,
    String neutral,
    List<Link> links,
    List<Wording> alternatives,
    @Nullable Weights attention,
    double confidence,
    List<String> warnings) {

  /** A source word and its translation, as half-open character ranges. */
  public record Link(int sourceStart, int sourceEnd, int targetStart, int targetEnd) {}

  /** A translation and the search's score for it, a mean log-probability a token. */
  public record Wording(String text, double score) {}

  /** Attention: one row for each target piece, holding one weight for each source piece. */
  public record Weights(List<String> source, List<String> target, List<List<Float>> rows) {}
}
