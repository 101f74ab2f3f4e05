package dev.llano.internal.pipeline;

import dev.llano.internal.assist.EncodedSentence;
import dev.llano.internal.check.Omissions;
import dev.llano.internal.text.Link;
import java.util.List;

/**
 * What a model wrote for a sentence, and what is known of it.
 *
 * @param text empty if the model gave no translation
 * @param ended false if the length cap stopped it
 * @param links which of its words translate which source words, where that is known
 * @param confidence the probability that it is right
 */
public record Draft(
    EncodedSentence source,
    String text,
    boolean ended,
    List<Link> links,
    Omissions omissions,
    double confidence) {}
