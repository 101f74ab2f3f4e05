package dev.llano.readability;

import java.util.List;

/**
 * A text's counts and scores. A higher score means a harder text, except for reading ease.
 *
 * @param sentences the number of sentences
 * @param words the number of words
 * @param syllables the number of syllables
 * @param difficultWords the words that count against the text in Dale-Chall, in order: every
 *     occurrence under the standard rules, each distinct word in lower case under textstat's
 * @param daleChall the Dale-Chall score: below 5 suits grade 4, and 9 or more a college student
 * @param fleschKincaidGrade the Flesch-Kincaid grade, a United States school grade
 * @param fleschReadingEase the Flesch reading ease: near 100 is very easy, near 0 very hard
 * @param smog the SMOG grade, which was designed for 30 sentences or more
 * @param gunningFog the Gunning fog index, in years of schooling
 * @param automatedReadabilityIndex the automated readability index (ARI), a grade
 * @param colemanLiau the Coleman-Liau index, a grade
 * @param lix Björnsson's LIX: near 20 is very easy, near 60 very hard
 */
public record Readability(
    int sentences,
    int words,
    int syllables,
    List<String> difficultWords,
    double daleChall,
    double fleschKincaidGrade,
    double fleschReadingEase,
    double smog,
    double gunningFog,
    double automatedReadabilityIndex,
    double colemanLiau,
    double lix) {

  /** Copies the list of difficult words. */
  public Readability {
    difficultWords = List.copyOf(difficultWords);
  }
}
