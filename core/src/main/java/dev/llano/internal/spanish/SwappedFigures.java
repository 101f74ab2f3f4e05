package dev.llano.internal.spanish;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.SpanishWords;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Numerals;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Notices two figures that have changed places. English may rightly give them in another order, so
 * it takes more: each stands beside the other's word, or they are the two ends of a range or ratio.
 */
final class SwappedFigures {
  private static final String FIGURE = "(?<![\\d.,:/])(\\d++(?:[.,:/]\\d++)*+)";

  /** Enough to pass an adjective: "3 gatos negros", "3 black cats". */
  private static final int REACH = 2;

  /** The words between two figures whose order is their meaning, in Spanish and in English. */
  private static final Map<Pattern, String> ORDERED =
      Map.of(
          between("al?|a las?|hasta(?: el| las?)?"), "to|through|until",
          between("de cada|de|sobre"), "out of|of|in");

  /** A figure, and the source words that stand, or whose translations stand, on each side of it. */
  private record Placed(String figure, Set<String> before, Set<String> after) {}

  private SwappedFigures() {}

  /** Returns a warning for each pair, given a translation that has the figures of its source. */
  static List<String> in(AlignedText source, AlignedText target) {
    if (Numerals.in(source).size() < 2) {
      return List.of();
    }
    Map<Integer, String> words = new HashMap<>();
    Span.words(source).forEach(it -> words.put(source.origin(it.start()), lower(it, source)));
    List<Placed> wanted = place(source, words, SpanishWords.GRAMMAR);
    Map<String, Placed> found = new HashMap<>();
    place(target, words, EnglishWords.GRAMMAR).forEach(it -> found.put(it.figure(), it));
    List<String> warnings = new ArrayList<>();
    for (int i = 0; i < wanted.size(); i++) {
      for (Placed second : wanted.subList(i + 1, wanted.size())) {
        Placed first = wanted.get(i);
        Placed one = found.get(first.figure());
        Placed other = found.get(second.figure());
        if (one != null
            && other != null
            && (crossed(first.after(), second.after(), one.after(), other.after())
                || crossed(first.before(), second.before(), one.before(), other.before()))) {
          warnings.add(warning(first.figure(), second.figure()));
        }
      }
    }
    ORDERED.forEach(
        (spanish, english) -> {
          for (Matcher ends = spanish.matcher(source); ends.find(); ) {
            if (joins(target, ends.group(2), english, ends.group(1))
                && !joins(target, ends.group(1), english, ends.group(2))) {
              warnings.add(warning(ends.group(1), ends.group(2)));
            }
          }
        });
    return warnings.stream().distinct().sorted().toList();
  }

  private static boolean crossed(
      Set<String> first, Set<String> second, Set<String> one, Set<String> other) {
    return took(one, first, second) && took(other, second, first);
  }

  /** Whether a figure stands by a word that is only the other's, and by none only its own. */
  private static boolean took(Set<String> found, Set<String> own, Set<String> others) {
    return Sets.difference(others, own).stream().anyMatch(found::contains)
        && Sets.difference(own, others).stream().noneMatch(found::contains);
  }

  /** The figures that occur once; of two equal ones, nothing tells which is which. */
  private static List<Placed> place(
      AlignedText text, Map<Integer, String> sourceWords, Set<String> grammar) {
    List<Span> words = Span.words(text);
    List<String> figures = Numerals.in(text).stream().map(it -> it.of(text)).toList();
    List<Placed> placed = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      String figure = words.get(i).of(text);
      if (figures.contains(figure) && figures.indexOf(figure) == figures.lastIndexOf(figure)) {
        placed.add(
            new Placed(
                figure,
                beside(text, Lists.reverse(words.subList(0, i + 1)), sourceWords, grammar),
                beside(text, words.subList(i, words.size()), sourceWords, grammar)));
      }
    }
    return placed;
  }

  /** Reads outward from a figure, as far as a punctuation mark, a figure or a word of grammar. */
  private static Set<String> beside(
      AlignedText text, List<Span> outward, Map<Integer, String> sourceWords, Set<String> grammar) {
    Set<String> found = new HashSet<>();
    for (int i = 1; i < Math.min(outward.size(), REACH + 1); i++) {
      Span last = outward.get(i - 1);
      Span word = outward.get(i);
      int gap = Math.max(word.start() - last.end(), last.start() - word.end());
      if (gap > 1
          || Character.isDigit(text.charAt(word.start()))
          || grammar.contains(lower(word, text))) {
        break;
      }
      String translated = sourceWords.get(text.origin(word.start()));
      if (translated != null) {
        found.add(translated);
      }
    }
    return found;
  }

  private static boolean joins(AlignedText text, String first, String words, String second) {
    return between(words)
        .matcher(text)
        .results()
        .anyMatch(ends -> ends.group(1).equals(first) && ends.group(2).equals(second));
  }

  private static Pattern between(String words) {
    return Pattern.compile("(?i)" + FIGURE + "%? (?:" + words + ") [$€£]?(?=" + FIGURE + ")");
  }

  private static String lower(Span word, AlignedText text) {
    return word.of(text).toLowerCase(Locale.ROOT);
  }

  private static String warning(String first, String second) {
    return "The figures %s and %s seem to have changed places".formatted(first, second);
  }
}
