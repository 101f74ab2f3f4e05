package dev.llano.internal.assist;

import dev.llano.inference.internal.importer.Adapter;
import java.util.Arrays;
import java.util.Optional;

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
  /** The first translation of a verb that is a command. */
  COMMAND(6),
  /** English in the place of the Spanish, to be copied: a number, a term or a stand-in. */
  FIXED(7),
  /** A sure translation in the place of its word, which would take many tokens. */
  INSTEAD(8),
  /** The subject that a verb's ending shows. */
  SUBJECT(9),
  /** A word's third translation. */
  THIRD(10),
  /** An idiom's second translation. */
  OTHER_IDIOM(11),
  /** The first translation of a verb that may be a command, or may not. */
  PERHAPS_COMMAND(12),
  /** What else an ending shows: a tense's auxiliary, an attached pronoun or a gender. */
  GRAMMAR(13),
  /** A cue from the sentences before. */
  CONTEXT(14);

  private static final Mark[] ALL = values();

  final int row;

  Mark(int row) {
    this.row = row;
  }

  /** Returns the mark that stands for this in a format of hints, if the format has one. */
  Optional<Mark> in(int hintFormat) {
    if (row < Adapter.markCount(hintFormat)) {
      return Optional.of(this);
    }
    return this == PERHAPS_COMMAND ? Optional.of(LIKELY) : Optional.empty();
  }

  static Mark of(int row) {
    return Arrays.stream(ALL).filter(mark -> mark.row == row).findAny().orElseThrow();
  }
}
