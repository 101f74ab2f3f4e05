package dev.llano.internal.lexicon;

/** A word class, with the letter that stands for it in tables (WordNet's, where it has one). */
public enum PartOfSpeech {
  NOUN('n'),
  VERB('v'),
  ADJECTIVE('a'),
  ADVERB('r'),
  /** A function word, an interjection or a set phrase. */
  OTHER('x');

  private final char letter;

  PartOfSpeech(char letter) {
    this.letter = letter;
  }

  /** Returns the letter that stands for this class. */
  public char letter() {
    return letter;
  }

  /** Returns the class that a letter stands for. */
  public static PartOfSpeech of(char letter) {
    for (PartOfSpeech value : values()) {
      if (value.letter == letter) {
        return value;
      }
    }
    throw new IllegalArgumentException("'" + letter + "' is not one of n, v, a, r and x");
  }
}
