package dev.llano.readability;

/** The published formulas that both rule sets share. The rule sets differ in what they feed in. */
final class Formulas {
  private Formulas() {}

  static double daleChall(double percentDifficult, double wordsPerSentence) {
    double raw = 0.1579 * percentDifficult + 0.0496 * wordsPerSentence;
    return percentDifficult > 5 ? raw + 3.6365 : raw;
  }

  static double fleschKincaidGrade(double wordsPerSentence, double syllablesPerWord) {
    return 0.39 * wordsPerSentence + 11.8 * syllablesPerWord - 15.59;
  }

  static double fleschReadingEase(double wordsPerSentence, double syllablesPerWord) {
    return 206.835 - 1.015 * wordsPerSentence - 84.6 * syllablesPerWord;
  }

  static double smog(double polysyllablesPerSentence) {
    return 1.043 * Math.sqrt(30 * polysyllablesPerSentence) + 3.1291;
  }

  static double gunningFog(double wordsPerSentence, double percentComplex) {
    return 0.4 * (wordsPerSentence + percentComplex);
  }

  static double automatedReadabilityIndex(double charactersPerWord, double wordsPerSentence) {
    return 4.71 * charactersPerWord + 0.5 * wordsPerSentence - 21.43;
  }
}
