package dev.llano.training.internal.adapter;

import dev.llano.training.corpus.SentencePair;
import java.util.List;

/**
 * A pair as the model would meet it in translation.
 *
 * @param before the Spanish sentences that precede it in its document
 * @param verbatim the parts of its Spanish that are to be copied
 * @param inLexicon whether the word tables were learnt from it
 */
record Lesson(SentencePair pair, List<String> before, List<String> verbatim, boolean inLexicon) {}
