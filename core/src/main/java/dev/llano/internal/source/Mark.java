package dev.llano.internal.source;

import java.util.Arrays;

/**
 * What a token of the encoder's input is. An adapter learns a vector for each, in the row given
 * here, so the rows are part of the adapter's format.
 */
enum Mark {
  /** The Spanish itself. */
  NONE(0),
  /** A word's translation, nearly always. */
  SURE(1),
  /** A word's translation, more often than any other. */
  LIKELY(2),
  /** The best of some doubtful translations. */
  DOUBTFUL(3),
  /** A word's second translation. */
  SECOND(4),
  /** The translation of the idiom that has just ended. */
  IDIOM(5),
  /** The English command that the sentence seems to open with. */
  COMMAND(6),
  /** English in the place of the Spanish, to be copied: a number, a term or a stand-in. */
  FIXED(7),
  /** A sure translation in the place of its word, which would take many tokens. */
  INSTEAD(8),
  /** The subject that a verb's ending shows. */
  SUBJECT(9);

  private static final Mark[] ALL = values();

  final int row;

  Mark(int row) {
    this.row = row;
  }

  static Mark of(int row) {
    return Arrays.stream(ALL).filter(mark -> mark.row == row).findAny().orElseThrow();
  }
}
