package dev.llano.internal.text;

import java.util.Locale;
import java.util.Optional;

/** What reading, splitting and protecting need to know of a source language. Thread-safe. */
public interface LanguageRules {
  /** What some words are written in. */
  enum Writing {
    SOURCE,
    ENGLISH,
    OTHER
  }

  /** The language, with no country. */
  Locale locale();

  /** How the language writes figures and dates. */
  FigureRules figures();

  /**
   * Whether the point between two words is a full stop.
   *
   * @param word what precedes the point, inner points included
   * @param next the letters or digits that follow it; empty before other signs
   */
  boolean isFullStop(String word, String next);

  /** Whether a word, when it has a capital, is much likelier to open a sentence than a name. */
  boolean opensSentence(String word);

  /** Whether a lower-case word may open a clause, before which a long sentence can be cut. */
  boolean opensClause(String word);

  /** Whether a line ends in a word that needs another after it, such as an article. */
  boolean dangles(String line);

  /** Whether a word of a speaker's label is a name, and so is not translated. */
  boolean namesSpeaker(String word);

  /** Whether a word is surely a plural noun, so that a placeholder before it holds a number. */
  default boolean isPluralNoun(String word) {
    return false;
  }

  /** Finds a set phrase that makes up a sentence, and whose English no model should guess. */
  default Optional<Term> setPhrase(String sentence) {
    return Optional.empty();
  }

  /** What some words are written in. In doubt, it is the source language. */
  default Writing detect(String words) {
    return Writing.SOURCE;
  }

  /** Whether each word of a phrase that is marked as English could be English. */
  default boolean mayBeEnglish(String phrase) {
    return false;
  }

  /** Whether a tag such as {@code es-MX} or {@code spa} names this language. */
  default boolean isNamedBy(String tag) {
    String first = tag.replaceFirst("(?s)[-_].*", "");
    return first.equalsIgnoreCase(locale().getLanguage())
        || first.equalsIgnoreCase(locale().getISO3Language());
  }
}
