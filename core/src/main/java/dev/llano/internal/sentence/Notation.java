package dev.llano.internal.sentence;

import com.google.common.collect.Sets;
import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.WordLists;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * What is known of how a text writes figures and dates. Spanish has no one way: "1.250" is over a
 * thousand in Madrid and under two in Mexico City.
 *
 * @param stated the habits of the caller's locale
 * @param shown the habits that the whole text shows
 */
public record Notation(Set<Habit> stated, Set<Habit> shown) {
  /** Nothing is known beyond what a sentence shows. */
  static final Notation UNKNOWN = new Notation(Set.of(), Set.of());

  private static final Set<String> COMMA_COUNTRIES =
      WordLists.set("AR BO CL CO CR EC ES GQ PY UY VE");
  private static final Set<String> POINT_COUNTRIES =
      WordLists.set("CU DO GT HN MX NI PA PE PR SV US");

  /** Spanish dates are written in both orders here. */
  private static final Set<String> MIXED_DATES = WordLists.set("PA PR US");

  /** A way of writing. */
  public enum Habit {
    DECIMAL_COMMA,
    DECIMAL_POINT,
    DAY_FIRST,
    MONTH_FIRST
  }

  /** Reads the habits of a text from its sentences. Figures with no words around show none. */
  public static Notation of(List<String> sentences, Locale locale, Deadline deadline) {
    Set<Habit> shown = EnumSet.noneOf(Habit.class);
    boolean words = false;
    for (String sentence : sentences) {
      deadline.check();
      words = words || Quantities.hasWords(sentence);
      if (sentence.chars().anyMatch(Character::isDigit)) {
        shown.addAll(shownBy(Slot.without(sentence, Terms.NONE)));
      }
    }
    return new Notation(habitsOf(locale.getCountry()), words ? shown : Set.of());
  }

  /** Returns what holds in one sentence: it and the locale outrank the rest of the text. */
  Notation in(CharSequence sentence) {
    return new Notation(Sets.union(stated, shownBy(sentence.toString())).immutableCopy(), shown);
  }

  /** The decimal mark, unless nothing shows it or the signs disagree. */
  Optional<Habit> decimalMark() {
    return either(Habit.DECIMAL_COMMA, Habit.DECIMAL_POINT);
  }

  /** The order of day and month, unless nothing shows it or the signs disagree. */
  Optional<Habit> dateOrder() {
    return either(Habit.DAY_FIRST, Habit.MONTH_FIRST);
  }

  private Optional<Habit> either(Habit one, Habit other) {
    Set<Habit> known = stated.contains(one) || stated.contains(other) ? stated : shown;
    return known.contains(one) == known.contains(other)
        ? Optional.empty()
        : Optional.of(known.contains(one) ? one : other);
  }

  private static Set<Habit> shownBy(String sentence) {
    return Sets.union(Separators.shownBy(sentence), Dates.shownBy(sentence));
  }

  private static Set<Habit> habitsOf(String country) {
    if (!COMMA_COUNTRIES.contains(country) && !POINT_COUNTRIES.contains(country)) {
      return Set.of();
    }
    Habit mark = COMMA_COUNTRIES.contains(country) ? Habit.DECIMAL_COMMA : Habit.DECIMAL_POINT;
    return MIXED_DATES.contains(country) ? Set.of(mark) : Set.of(mark, Habit.DAY_FIRST);
  }
}
