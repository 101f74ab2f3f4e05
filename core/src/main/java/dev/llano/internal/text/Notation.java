package dev.llano.internal.text;

import com.google.common.collect.Sets;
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
  public static final Notation UNKNOWN = new Notation(Set.of(), Set.of());

  /** A way of writing. */
  public enum Habit {
    DECIMAL_COMMA,
    DECIMAL_POINT,
    DAY_FIRST,
    MONTH_FIRST
  }

  /** Returns what holds in one sentence: it and the locale outrank the rest of the text. */
  public Notation in(Set<Habit> shownBySentence) {
    return new Notation(Sets.union(stated, shownBySentence).immutableCopy(), shown);
  }

  /** The decimal mark, unless nothing shows it or the signs disagree. */
  public Optional<Habit> decimalMark() {
    return either(Habit.DECIMAL_COMMA, Habit.DECIMAL_POINT);
  }

  /** The order of day and month, unless nothing shows it or the signs disagree. */
  public Optional<Habit> dateOrder() {
    return either(Habit.DAY_FIRST, Habit.MONTH_FIRST);
  }

  private Optional<Habit> either(Habit one, Habit other) {
    Set<Habit> known = stated.contains(one) || stated.contains(other) ? stated : shown;
    return known.contains(one) == known.contains(other)
        ? Optional.empty()
        : Optional.of(known.contains(one) ? one : other);
  }
}
