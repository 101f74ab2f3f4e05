package dev.llano.internal.sentence;

import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** Splits a sentence that is too long for a model at the strongest clause boundaries. */
final class LongSentenceSplitter {
  /** Models start to skip clauses well before their length limit. */
  private static final int COMFORTABLE_WORDS = 50;

  /** Up to this length, a sentence that fits is split only at punctuation. */
  private static final int MOST_WORDS = 80;

  private static final int MOST_CHARACTERS = 4000;
  private final LanguageRules language;
  private final String text;
  private final Predicate<Span> fits;
  private final Deadline deadline;
  private final BitSet shielded = new BitSet();
  private final List<Span> parts = new ArrayList<>();

  private LongSentenceSplitter(
      LanguageRules language, String text, Predicate<Span> fits, Deadline deadline) {
    this.deadline = deadline;
    this.language = language;
    this.text = text;
    this.fits = fits;
  }

  /**
   * Returns the parts in order; only spaces lie outside them.
   *
   * @param shielded ranges that are better not split
   */
  static List<Span> split(
      LanguageRules language,
      String sentence,
      List<Span> shielded,
      Predicate<Span> fits,
      Deadline deadline) {
    LongSentenceSplitter splitter = new LongSentenceSplitter(language, sentence, fits, deadline);
    shielded.forEach(span -> splitter.shielded.set(span.start() + 1, span.end()));
    splitter.divide(new Span(0, sentence.length()));
    return splitter.parts;
  }

  private void divide(Span span) {
    deadline.check();
    int words = 1;
    int characters = 0;
    for (int i = span.start(); i < span.end(); i++) {
      if (!shielded.get(i)) {
        characters++;
        words += text.charAt(i) == ' ' ? 1 : 0;
      }
    }
    boolean acceptable = words <= MOST_WORDS && characters <= MOST_CHARACTERS && fits.test(span);
    int cut = acceptable && words <= COMFORTABLE_WORDS ? -1 : bestCut(span, acceptable);
    if (cut < 0) {
      parts.add(span);
    } else {
      divide(new Span(span.start(), cut).trimmed(text));
      divide(new Span(cut, span.end()).trimmed(text));
    }
  }

  /** Returns the index where the second part starts, or -1. */
  private int bestCut(Span span, boolean optional) {
    int best = -1;
    double bestScore = optional ? 1 : Double.NEGATIVE_INFINITY;
    int depth = 0;
    for (int i = span.start() + 1; i < span.end() - 1; i++) {
      char c = text.charAt(i);
      depth = Math.max(0, depth + (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0));
      if (shielded.get(i) || Character.isLowSurrogate(c)) {
        continue;
      }
      double offCentre = Math.abs(2.0 * (i - span.start()) / span.length() - 1);
      double score = strength(i) - (depth > 0 ? 2 : 0) - 6 * offCentre * offCentre;
      // A cut near an end is no progress, and would make a huge text take quadratic time.
      if (score > bestScore && (offCentre < 0.9 || c == ' ' || span.length() < MOST_CHARACTERS)) {
        bestScore = score;
        best = i;
      }
    }
    return best;
  }

  private double strength(int at) {
    char before = text.charAt(at - 1);
    if (text.charAt(at) != ' ') {
      return Character.isLetterOrDigit(before) ? -20 : -10;
    }
    int end = at + 1;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    double opener = language.opensClause(text.substring(at + 1, end)) ? 1 : 0;
    return switch (before) {
      case ';', ':' -> 5;
      case '.' -> -1; // An abbreviation, or the sentence would have ended.
      case ',', '—', '–' -> 2 + 1.5 * opener;
      default -> opener;
    };
  }
}
