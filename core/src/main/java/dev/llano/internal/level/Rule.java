package dev.llano.internal.level;

import dev.llano.internal.english.Inflection;
import dev.llano.internal.lexicon.PartOfSpeech;
import java.util.List;
import java.util.Set;

/**
 * One wording that may stand for another. Both are lemmas.
 *
 * @param fit how closely the second says what the first does
 */
record Rule(
    PartOfSpeech partOfSpeech,
    String from,
    String to,
    List<Inflection> inflections,
    List<Condition> conditions,
    Fit fit) {

  /** From the safest to the least safe. */
  enum Fit {
    CLOSE,
    /** Says the same with less shade, or in another register. */
    LOOSE,
    /** Comes from the learnt synonyms, and not from a list of rules. */
    LEARNT
  }

  /** Where a condition looks. */
  enum Place {
    SOURCE,
    PREVIOUS,
    /** The last few words of the clause. */
    EARLIER,
    NEXT,
    /** The next few words of the clause. */
    LATER,
    /** Not a place: its options are forms of the verb. */
    FORM
  }

  /** Holds when one of the options is at the place or, if not {@code wanted}, when none is. */
  record Condition(Place place, boolean wanted, Set<String> options) {}

  /** Returns whether the rule was written for this following word, which then needs no check. */
  boolean expects(String next) {
    return conditions.stream()
        .anyMatch(it -> it.place == Place.NEXT && it.wanted && it.options.contains(next));
  }
}
