package dev.llano.internal.level;

import static com.google.common.collect.Iterables.getLast;
import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.llano.internal.text.Difference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Some English before and after a rewrite, as the edits that a model is asked about. */
public final class Revision {
  /** The model's two answers to a {@link #question}. */
  public static final String SOUND = "yes";

  public static final String UNSOUND = "no";

  /** The words on each side that show a replacement's sense. */
  private static final int CONTEXT = 9;

  private static final Splitter SPACES = Splitter.on(' ');
  private static final CharMatcher MARKS = CharMatcher.anyOf(".,;:?!\"()");

  private final List<String> old;
  private final List<String> now;
  private final List<Difference> edits;

  private Revision(List<String> old, List<String> now, List<Difference> edits) {
    this.old = old;
    this.now = now;
    this.edits = edits;
  }

  public static Revision of(String before, String after) {
    List<String> old = SPACES.splitToList(before);
    List<String> now = SPACES.splitToList(after);
    return new Revision(old, now, joined(Difference.between(old, now)));
  }

  /** A verb and its particle are one edit, though an object parts them. */
  private static List<Difference> joined(List<Difference> differences) {
    List<Difference> edits = new ArrayList<>();
    for (Difference next : differences) {
      Difference last = getLast(edits, null);
      if (last != null
          && (last.isOneSided() || next.isOneSided())
          && next.oldStart() - last.oldEnd() <= Licence.WIDEST_GAP) {
        edits.set(
            edits.size() - 1,
            new Difference(last.oldStart(), next.oldEnd(), last.newStart(), next.newEnd()));
      } else {
        edits.add(next);
      }
    }
    return edits;
  }

  /**
   * Returns the parts that stand or fall alone: each replacement, but a split only as a whole. A
   * comma that comes or goes by itself is no part, as it makes nothing easier or harder.
   */
  List<Revision> parts() {
    return splits()
        ? List.of(this)
        : edits.stream()
            .filter(this::changesWords)
            .map(edit -> new Revision(old, now, List.of(edit)))
            .toList();
  }

  private boolean changesWords(Difference edit) {
    return !MARKS
        .removeFrom(words(old, edit.oldStart(), edit.oldEnd()))
        .equals(MARKS.removeFrom(words(now, edit.newStart(), edit.newEnd())));
  }

  /** Returns the text with only some of its {@link #parts} carried out, given in order. */
  String with(List<Revision> parts) {
    List<String> words = new ArrayList<>();
    int done = 0;
    for (Difference edit : parts.stream().flatMap(part -> part.edits.stream()).toList()) {
      words.addAll(old.subList(done, edit.oldStart()));
      words.addAll(now.subList(edit.newStart(), edit.newEnd()));
      done = edit.oldEnd();
    }
    words.addAll(old.subList(done, old.size()));
    return String.join(" ", words);
  }

  /** Returns the text with all the edits carried out. */
  String text() {
    return String.join(" ", now);
  }

  /** Returns the text with only the edits that end no sentence. */
  String awayFromJoints() {
    return withEdits(edit -> !endsSentence(edit));
  }

  /** Returns the text without the words put for others. An opening "Although" stays away. */
  String withoutReplacements() {
    return withEdits(
        it -> endsSentence(it) || it.oldStart() == 0 || it.isOneSided() || !changesWords(it));
  }

  /** Returns the least safe of the places where this splits. */
  Joint weakestJoint() {
    return edits.stream()
        .filter(this::endsSentence)
        .map(
            it ->
                Joint.of(
                    words(old, it.oldStart(), it.oldEnd()),
                    words(now, it.newStart(), it.newEnd() + 1)))
        .max(naturalOrder())
        .orElse(Joint.COMMA);
  }

  private String withEdits(Predicate<Difference> wanted) {
    return with(List.of(new Revision(old, now, edits.stream().filter(wanted).toList())));
  }

  private boolean endsSentence(Difference edit) {
    return stops(words(now, edit.newStart(), edit.newEnd() + 1))
        > stops(words(old, edit.oldStart(), edit.oldEnd() + 1));
  }

  /**
   * Returns what a model reads to judge this. Adapters are trained on this wording, so it cannot
   * change.
   */
  public String question() {
    if (splits()) {
      String joints =
          edits.stream()
              .map(it -> '"' + words(old, it.oldStart() - 1, it.oldEnd()) + '"')
              .collect(joining(" and "));
      return "%s It was %s. Is the split right?".formatted(text(), joints);
    }
    Difference first = edits.get(0);
    Difference last = edits.get(edits.size() - 1);
    int beside = first.isOneSided() ? 1 : 0;
    return "%s Does \"%s\" mean \"%s\" here?"
        .formatted(
            words(old, first.oldStart() - CONTEXT, last.oldEnd() + CONTEXT),
            MARKS.trimFrom(words(old, first.oldStart() - beside, last.oldEnd() + beside)),
            MARKS.trimFrom(words(now, first.newStart() - beside, last.newEnd() + beside)));
  }

  private boolean splits() {
    return endsSentence(new Difference(0, old.size(), 0, now.size()));
  }

  private static long stops(String text) {
    return Stretches.SENTENCE_END.matcher(text).results().count();
  }

  private static String words(List<String> all, int start, int end) {
    return String.join(" ", all.subList(Math.max(0, start), Math.min(all.size(), end)));
  }
}
