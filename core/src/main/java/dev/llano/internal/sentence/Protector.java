package dev.llano.internal.sentence;

import dev.llano.internal.spanish.Language;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Prepares sentences for one model and one glossary.
 *
 * @param carries whether the model can carry a character from source to translation
 */
public record Protector(Terms terms, IntPredicate carries) {
  /** Gives a sentence stand-ins for what no model should translate. */
  public PreparedSentence protect(String sentence, Notation notation) {
    return PreparedSentence.of(sentence, terms, notation, carries, false);
  }

  /** The same, with stand-ins for terms, figures and words like "pH" too. */
  public PreparedSentence mask(String sentence, Notation notation) {
    return PreparedSentence.of(sentence, terms, notation, carries, true);
  }

  /** What a sentence's own words are written in, apart from its links, code and terms. */
  public Language languageOf(String sentence) {
    String words = Slot.without(sentence, terms);
    return Quantities.hasWords(words) ? Language.of(words) : Language.SPANISH;
  }

  List<Slot> slots(String sentence) {
    return Slot.find(sentence, terms, carries);
  }
}
