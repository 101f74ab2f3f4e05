package dev.llano.internal.sentence;

import com.google.common.collect.Sets;
import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.LanguageRules.Writing;
import dev.llano.internal.text.Notation;
import dev.llano.internal.text.Notation.Habit;
import dev.llano.internal.text.Numerals;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Prepares the sentences of one language for one model and one glossary.
 *
 * @param carries whether the model can carry a character from source to translation
 */
public record Protector(LanguageRules language, Terms terms, IntPredicate carries) {
  /** Gives a sentence stand-ins for what no model should translate. */
  public PreparedSentence protect(String sentence, Notation notation) {
    return PreparedSentence.of(sentence, this, notation, false);
  }

  /** The same, with stand-ins for terms, figures and words like "pH" too. */
  public PreparedSentence mask(String sentence, Notation notation) {
    return PreparedSentence.of(sentence, this, notation, true);
  }

  /** What a sentence's own words are written in, apart from its links, code and terms. */
  public Writing detect(String sentence) {
    String words = Slot.without(sentence, language, terms);
    return Numerals.hasWords(words) ? language.detect(words) : Writing.SOURCE;
  }

  /** Returns a sentence's links, code and terms, as it has them. */
  public List<String> kept(String sentence) {
    return slots(sentence).stream().map(slot -> slot.span().of(sentence)).toList();
  }

  /** Reads the habits of a text from its sentences. Figures with no words around show none. */
  public Notation notation(List<String> sentences, Locale locale, Deadline deadline) {
    Set<Habit> shown = EnumSet.noneOf(Habit.class);
    boolean words = false;
    for (String sentence : sentences) {
      deadline.check();
      words = words || Numerals.hasWords(sentence);
      if (sentence.chars().anyMatch(Character::isDigit)) {
        shown.addAll(shownBy(Slot.without(sentence, language, Terms.NONE)));
      }
    }
    return new Notation(language.figures().habitsOf(locale), words ? shown : Set.of());
  }

  Set<Habit> shownBy(String sentence) {
    return Sets.union(
        language.figures().shownBy(sentence), new Dates(language.figures()).shownBy(sentence));
  }

  List<Slot> slots(String sentence) {
    return Slot.find(sentence, language, terms, carries);
  }
}
