package dev.llano.internal.source;

/**
 * What a token of the encoder's input is. An adapter learns a vector for each, by its ordinal, so
 * the order is part of the adapter's format.
 */
enum Mark {
  /** The Spanish itself. */
  NONE,
  /** A word's translation, nearly always. */
  SURE,
  /** A word's translation, more often than any other. */
  LIKELY,
  /** The best of some doubtful translations. */
  DOUBTFUL,
  /** A word's second translation. */
  SECOND,
  /** The translation of the idiom that has just ended. */
  IDIOM,
  /** The English command that the sentence seems to open with. */
  COMMAND,
  /** English in the place of the Spanish, to be copied: a number, a term or a stand-in. */
  FIXED,
  /** A sure translation in the place of its word, which would take many tokens. */
  INSTEAD,
  /** The subject that a verb's ending shows. */
  SUBJECT
}
