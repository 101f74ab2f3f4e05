package dev.llano.internal.pipeline;

import dev.llano.Level;
import java.util.List;

/**
 * One sentence to draft.
 *
 * @param text the sentence in NFC, on one line, with single spaces
 * @param before the last few sentences that precede it in its text
 * @param verbatim parts of {@code text} (stand-ins, English glossary terms) that are to be copied.
 *     The search may favour translations that hold them all; the caller still has to check
 * @param level the level whose tags and decoder are used
 * @param insistent whether the search is pressed to translate every word
 */
public record SentenceRequest(
    String text, List<String> before, List<String> verbatim, Level level, boolean insistent) {}
