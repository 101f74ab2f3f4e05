package dev.llano.internal.pipeline;

import dev.llano.internal.sentence.PreparedSentence;

/**
 * One way to draft a sentence.
 *
 * @param masked whether terms and figures have stand-ins too
 * @param insistent whether the search is pressed to translate every word
 */
record Trial(PreparedSentence sentence, boolean masked, boolean insistent) {}
