package dev.llano.internal.level;

import com.google.common.base.Splitter;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The parts of a draft that a rewrite must copy letter for letter. */
final class FixedParts {
  /** A figure or symbol, with whatever is joined to it. */
  private static final Pattern FIGURE =
      Pattern.compile(
          "(?<![^\\s\"(])(?=[^\\s\"()]*?[^\\p{L}\\p{Pd}\\s.,;:'\"()?!])[^\\s\"()]*[^\\s\"().,;:?!]");

  /** Capitalised words. One that opens a sentence is a name only if another follows. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?<![\\p{L}\\d])(?!(?:The|An?|I)\\b)"
              + "(?:\\p{Lu}\\p{L}*+(?:[ -](?!I\\b)\\p{Lu}\\p{L}*+)++"
              + "|(?<=[^.?!:\"] |[(-])\\p{Lu}\\p{L}*+|\\p{Lu}{2}\\p{L}*+)");

  /** Names and symbols that the pattern above would miss: "Dr. Rich", "mW", "vitamin A". */
  private static final Pattern OTHER_NAME =
      Pattern.compile(
          "(?<=\\b(?:Dr|Mr|Mrs|Ms|St)\\. )\\p{Lu}\\p{L}*+|\\b\\p{Ll}++\\p{Lu}\\p{L}*+"
              + "|(?<=\\p{Ll} )A\\b");

  /** Beside a figure, a grammar word has a meaning: "fell by 5%", "at 5 am". */
  private static final Pattern FIGURE_PHRASE =
      Pattern.compile("\\b(?:by|to|from) \\S?\\d++|\\d++ am\\b");

  private static final Pattern DIGITS = Pattern.compile("\\d++");
  private static final Pattern OPENER = Pattern.compile("(?:^|[.?!:] |\")$");

  private final List<String> counted = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final BitSet held = new BitSet();
  private final String draft;

  FixedParts(String draft, List<String> verbatim) {
    this.draft = draft;
    for (String part : verbatim) {
      for (int at = draft.indexOf(part); at >= 0; at = draft.indexOf(part, at + 1)) {
        held.set(at, at + part.length());
      }
      counted.add(part);
    }
    FIGURE.matcher(draft).results().forEach(figure -> counted.add(hold(figure, 0)));
    NAME.matcher(draft).results().forEach(name -> names.add(hold(name, opening(name))));
    OTHER_NAME.matcher(draft).results().forEach(name -> names.add(hold(name, 0)));
    FIGURE_PHRASE.matcher(draft).results().forEach(phrase -> names.add(phrase.group()));
  }

  /** Whether a word of the draft lies in such a part. */
  boolean holds(Word word) {
    return held.get(word.start());
  }

  /** Returns the part that a rewrite lacks or repeats, if there is one. */
  Optional<String> fault(String rewrite) {
    return counted.stream()
        .filter(part -> count(rewrite, part) != count(draft, part))
        .findFirst()
        .or(() -> names.stream().filter(name -> !rewrite.contains(name)).findFirst())
        .or(
            () ->
                Optional.of("the order of figures")
                    .filter(it -> !digits(rewrite).equals(digits(draft))))
        .map(part -> "changed: " + part);
  }

  private static List<String> digits(String text) {
    return DIGITS.matcher(text).results().map(MatchResult::group).toList();
  }

  /** In "Yesterday Ana left", the first word has its capital for another reason. */
  private int opening(MatchResult name) {
    boolean opens = OPENER.matcher(draft).region(0, name.start()).find();
    return opens ? name.group().indexOf(' ') + 1 : 0;
  }

  private String hold(MatchResult part, int skipped) {
    held.set(part.start() + skipped, part.end());
    return part.group().substring(skipped);
  }

  private static long count(String text, String part) {
    return Splitter.on(part).splitToStream(text).count() - 1;
  }
}
