package dev.llano.internal.source;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A run of Spanish words with conditions on either side. The head of {@code expressions.txt}
 * describes the notation.
 *
 * @param notBefore what must not precede, nearest first; empty if anything may
 * @param before what must precede, nearest first
 * @param notAfter what must not follow {@code after}; empty if anything may
 */
record WordPattern(
    List<Slot> notBefore,
    List<Slot> before,
    List<Slot> own,
    List<Slot> after,
    List<Slot> notAfter) {
  private static final Pattern NOTATION =
      Pattern.compile(
          "(?:!\\[(.+?)] )?(?:\\[(.+?)] )?([^\\[\\]!]+?)(?: \\[(.+?)])?(?: !\\[(.+)])?");
  private static final int LONGEST_GAP = 4;
  private static final Slot ANY = new Slot(Set.of("_"), true);

  /** The options for one word. */
  record Slot(Set<String> options, boolean optional) {}

  /** The words that a pattern is matched against. */
  interface Sentence {
    /** Whether the word at an index is one option: a form, a starred lemma or a class. */
    boolean is(int index, String option);

    /** Whether a clause ends between this index and the one before it. */
    boolean breaksBefore(int index);

    /** Whether the clause that starts at an index is of the kind that an option names. */
    boolean opens(int index, String option);
  }

  static WordPattern parse(String text) {
    Matcher parts = NOTATION.matcher(text);
    checkArgument(parts.matches(), "not a pattern: %s", text);
    List<List<Slot>> groups = new ArrayList<>();
    for (int group = 1; group <= 5; group++) {
      groups.add(parts.group(group) == null ? List.of() : slots(parts.group(group)));
    }
    checkArgument(!groups.get(2).get(0).optional(), "its first word is optional: %s", text);
    return new WordPattern(
        Lists.reverse(groups.get(0)),
        Lists.reverse(groups.get(1)),
        contracting(groups.get(2)),
        groups.get(3),
        groups.get(4));
  }

  /** Lets a last preposition merge with the article that follows it. */
  private static List<Slot> contracting(List<Slot> slots) {
    Slot last = slots.get(slots.size() - 1);
    Set<String> options = new HashSet<>(last.options());
    if (slots.size() > 1) {
      last.options().stream()
          .filter(word -> word.equals("de") || word.equals("a"))
          .forEach(word -> options.add(word + "l"));
    }
    List<Slot> all = new ArrayList<>(slots);
    all.set(all.size() - 1, new Slot(options, last.optional()));
    return all;
  }

  private static List<Slot> slots(String text) {
    List<Slot> slots = new ArrayList<>();
    for (String word : Splitter.on(' ').split(text)) {
      if (word.equals("_")) {
        slots.addAll(Collections.nCopies(LONGEST_GAP, ANY));
      } else {
        Set<String> options = Set.copyOf(Splitter.on('|').splitToList(word.replace("?", "")));
        slots.add(new Slot(options, word.endsWith("?")));
      }
    }
    return slots;
  }

  /** Whether the pattern's own words include one that inflects. */
  boolean inflects() {
    return own.get(0).options().stream().anyMatch(option -> option.endsWith("*"));
  }

  /** Returns the index after the pattern's own words if they start at {@code start}, or -1. */
  int match(Sentence sentence, int start) {
    int end = run(sentence, own, start, 1, true);
    int past = end < 0 ? -1 : run(sentence, after, end, 1, false);
    boolean holds =
        past >= 0
            && (notAfter.isEmpty() || run(sentence, notAfter, past, 1, false) < 0)
            && (notBefore.isEmpty() || run(sentence, notBefore, start, -1, false) < 0)
            && run(sentence, before, start, -1, false) >= 0;
    return holds ? end : -1;
  }

  /**
   * Matches slots from a boundary between words, forwards or backwards, without crossing the end of
   * a clause. Returns the boundary reached, or -1.
   */
  private static int run(Sentence sentence, List<Slot> slots, int from, int step, boolean opening) {
    if (slots.isEmpty()) {
      return from;
    }
    Slot slot = slots.get(0);
    List<Slot> rest = slots.subList(1, slots.size());
    int reached = -1;
    if (!opening && sentence.breaksBefore(from)) {
      boolean holds =
          step > 0
              ? slot.options().contains("$")
              : slot.options().stream().anyMatch(o -> sentence.opens(from, o));
      reached = holds ? from : -1;
    } else if (slot.options().stream().anyMatch(o -> sentence.is(step > 0 ? from : from - 1, o))) {
      reached = run(sentence, rest, from + step, step, false);
      if (reached < 0 && slot.options().contains("NUM")) { // A number may have several words.
        reached = run(sentence, slots, from + step, step, false);
      }
    }
    return reached < 0 && slot.optional() ? run(sentence, rest, from, step, false) : reached;
  }
}
