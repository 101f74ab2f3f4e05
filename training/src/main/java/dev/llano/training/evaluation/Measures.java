package dev.llano.training.evaluation;

import org.jspecify.annotations.Nullable;

/**
 * What was measured of one translation of a test set. Readability follows the textstat rules.
 *
 * @param name a level as the command spells it, such as {@code very-simple}; or {@code baseline}
 *     for one that was supplied; or {@code reference}
 * @param bleu corpus BLEU, from 0 to 100
 * @param bleuKept BLEU over the baseline's BLEU; null if the baseline's is zero, or the baseline is
 *     the reference
 * @param chrf corpus chrF, from 0 to 100
 * @param sari corpus SARI as a rewriting of the baseline, from 0 to 100; null without simple
 *     references
 * @param daleChall the Dale-Chall score
 * @param fleschKincaidGrade the Flesch-Kincaid grade
 * @param fleschReadingEase the Flesch reading ease
 * @param wordsPerLine the mean number of words in a line, split at white space
 * @param bytesPerWord UTF-8 bytes, spaces and line ends included, over words
 * @param lengthRatio words over the baseline's words
 * @param names the baseline's capitalised words, other than those that only open a sentence
 * @param numbers the baseline's numbers, in digits or words
 * @param units the baseline's units and currencies
 * @param negations the baseline's negations; "not" and "n't" are the same
 * @param aboveA2 the share of words above CEFR A2, from 0 to 1; null without a CEFR list
 */
public record Measures(
    String name,
    double bleu,
    @Nullable Double bleuKept,
    double chrf,
    @Nullable Double sari,
    Mean daleChall,
    Mean fleschKincaidGrade,
    Mean fleschReadingEase,
    double wordsPerLine,
    double bytesPerWord,
    double lengthRatio,
    Kept names,
    Kept numbers,
    Kept units,
    Kept negations,
    @Nullable Double aboveA2) {

  /**
   * A score, taken line by line.
   *
   * @param mean the mean over lines
   * @param shift the mean, less the baseline's
   * @param p the p-value of a two-tailed paired t-test against the baseline; null for a single line
   */
  public record Mean(double mean, double shift, @Nullable Double p) {}

  /**
   * How many details of one kind survive.
   *
   * @param kept how many are in the same line of this translation
   * @param total how many the baseline has
   */
  public record Kept(int kept, int total) {}
}
