package dev.llano.internal.level;

import dev.llano.internal.engine.Input;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A translation that the pipeline has settled on, before it is restored.
 *
 * @param source the sentence as the model saw it
 * @param english its translation, which still holds the stand-ins
 * @param verbatim stand-ins, terms and figures, which every level must keep as they are
 * @param input what the drafting model was given; null for a sentence that was English already
 */
public record AcceptedDraft(
    String source, String english, List<String> verbatim, @Nullable Input input) {}
