package dev.llano.internal.pipeline;

import dev.llano.Format;
import dev.llano.Level;
import dev.llano.internal.sentence.Terms;
import dev.llano.internal.text.Deadline;
import java.util.Locale;
import java.util.Set;

/**
 * What one call asks of the pipeline.
 *
 * @param levels the levels to translate at, all of which the model has
 * @param context text that precedes each text, and is not translated
 * @param locale where the texts were written, if that is known
 * @param alternatives how many other wordings to return, at most
 * @param attention whether to return the attention weights
 */
public record Call(
    Set<Level> levels,
    Format format,
    Terms terms,
    String context,
    Locale locale,
    int alternatives,
    boolean attention,
    Deadline deadline) {}
