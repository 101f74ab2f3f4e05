package dev.llano.internal.text;

import dev.llano.internal.text.Notation.Habit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * How a source language writes figures and dates. The defaults suit a language whose words are not
 * known: where only words could show that a model is wrong, they trust it.
 */
public interface FigureRules {
  /** The habits that are taken for granted, given where the caller says a text was written. */
  Set<Habit> habitsOf(Locale locale);

  /** The decimal marks that a sentence's figures show beyond doubt. */
  default Set<Habit> shownBy(String sentence) {
    return Set.of();
  }

  /**
   * Gives English points and commas to the figures whose value is settled, and warns of those that
   * can be read in two ways.
   *
   * @param prose whether there are letters; a bare "1,5" may be data
   */
  void writeSeparators(AlignedText text, Notation notation, boolean prose, List<Doubt> warnings);

  /** Writes ordinals, centuries and degrees the English way. */
  default void writeOrdinals(AlignedText text) {}

  /** Whether some text ends in a word that leads into a date. */
  default boolean leadsDate(String before) {
    return false;
  }

  /** Whether some text can follow a date that has no year. */
  default boolean followsDate(String after) {
    return false;
  }

  /** Whether the figure that follows some text may be a time of day. */
  default boolean leadsTime(String before) {
    return true;
  }

  /** Whether a sentence may say in words that a figure is below zero. */
  default boolean saysMinus(String sentence) {
    return true;
  }

  /** Whether a sentence may say "number" of a figure. */
  default boolean saysNumber(String sentence) {
    return true;
  }

  /** Returns which English figures a sentence has in words; empty if that cannot be told. */
  default Optional<Predicate<String>> spelt(String sentence) {
    return Optional.empty();
  }

  /** Mends or reports the magnitudes, units and order of figures that are all there. */
  default void checkQuantities(AlignedText source, AlignedText target, List<String> faults) {}
}
