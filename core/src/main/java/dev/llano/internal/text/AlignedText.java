package dev.llano.internal.text;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Editable text in which each character remembers its origin: the index of the source character
 * that it translates or copies. Markup, emoji and lost spans find their place by these origins.
 */
public final class AlignedText implements CharSequence {
  /** Stands for something that is not text but reads as a word, such as inline code. */
  public static final char OBJECT = '\uFFFC';

  /** The origin of a character that is linked to nothing. */
  public static final int UNKNOWN = -1;

  /** The code of a character that was added to the translation, and so belongs to no tag. */
  public static final int ASIDE = Integer.MIN_VALUE;

  private final StringBuilder text = new StringBuilder();

  /** An origin, UNKNOWN, ASIDE, or -2 - origin for an exact copy. */
  private int[] codes = new int[0];

  /** Returns text whose origins are unknown. */
  public static AlignedText of(String text) {
    AlignedText aligned = new AlignedText();
    aligned.replace(0, 0, text, UNKNOWN);
    return aligned;
  }

  /** Returns an exact copy of part of a source. */
  public static AlignedText copyOf(String source, Span span) {
    AlignedText aligned = of(span.of(source));
    Arrays.setAll(aligned.codes, i -> -2 - (span.start() + i));
    return aligned;
  }

  /** The source index that a character comes from, or {@link #UNKNOWN}. */
  public int origin(int index) {
    return isCopy(index) ? -2 - codes[index] : Math.max(codes[index], UNKNOWN);
  }

  /** The range of the source that a range of this text comes from, if any of that is known. */
  public Optional<Span> origin(Span range) {
    IntSummaryStatistics known =
        IntStream.range(range.start(), Math.min(range.end(), length()))
            .map(this::origin)
            .filter(origin -> origin != UNKNOWN)
            .summaryStatistics();
    return known.getCount() == 0
        ? Optional.empty()
        : Optional.of(new Span(known.getMin(), known.getMax() + 1));
  }

  /** Whether a character is the source's own, and has to be written as the source wrote it. */
  public boolean isCopy(int index) {
    return codes[index] < UNKNOWN && codes[index] != ASIDE;
  }

  /** Appends text whose origins count from {@code offset}. */
  public void append(AlignedText other, int offset) {
    int at = length();
    replace(at, at, other);
    for (int i = at; i < length(); i++) {
      if (origin(i) != UNKNOWN) {
        codes[i] += isCopy(i) ? -offset : offset;
      }
    }
  }

  public void link(Span span, int origin) {
    Arrays.fill(codes, span.start(), span.end(), origin);
  }

  public void replace(int start, int end, String replacement, int origin) {
    int newEnd = start + replacement.length();
    int needed = newEnd + length() - end;
    if (needed > codes.length) {
      codes = Arrays.copyOf(codes, Math.max(needed, codes.length + codes.length / 2));
    }
    System.arraycopy(codes, end, codes, newEnd, length() - end);
    Arrays.fill(codes, start, newEnd, origin);
    text.replace(start, end, replacement);
  }

  public void replace(int start, int end, AlignedText replacement) {
    replace(start, end, replacement.toString(), UNKNOWN);
    System.arraycopy(replacement.codes, 0, codes, start, replacement.length());
  }

  /** Replaces a range; the new text takes over its origins. */
  public void replace(Span span, String replacement) {
    if (replacement.length() == span.length()) {
      text.replace(span.start(), span.end(), replacement);
    } else {
      int origin = span.length() == 0 ? UNKNOWN : origin(span.start());
      replace(span.start(), span.end(), replacement, origin);
    }
  }

  public void insert(int at, String addition) {
    replace(at, at, addition, UNKNOWN);
  }

  public void replaceAll(Pattern pattern, Function<MatchResult, String> replacement) {
    List<MatchResult> matches = pattern.matcher(toString()).results().toList();
    for (int i = matches.size() - 1; i >= 0; i--) {
      MatchResult match = matches.get(i);
      replace(new Span(match.start(), match.end()), replacement.apply(match));
    }
  }

  /** The words that lie in a range. An address or a placeholder is one word; an aside none. */
  public List<Span> words(Span range) {
    StringBuilder shape = new StringBuilder(range.of(text));
    for (int i = range.start(); i < range.end(); i++) {
      if (isCopy(i) && charAt(i) > ' ' && charAt(i) < 0x7f) {
        shape.setCharAt(i - range.start(), 'x');
      } else if (codes[i] == ASIDE) {
        shape.setCharAt(i - range.start(), ' ');
      }
    }
    return Span.words(shape).stream().map(word -> word.plus(range.start())).toList();
  }

  /** The index in {@code range} of the copy of a source character, or {@link #UNKNOWN}. */
  public int indexOfCopy(int origin, Span range) {
    for (int i = range.start(); i < range.end(); i++) {
      if (isCopy(i) && origin(i) == origin) {
        return i;
      }
    }
    return UNKNOWN;
  }

  /**
   * Finds the place in {@code range} for something that stood at {@code position} of the source:
   * after the translation of the word before it or, failing that, as far along as it was.
   *
   * @param sourceRange the part of {@code source} that {@code range} translates
   */
  public int placeOf(int position, CharSequence source, Span sourceRange, Span range) {
    List<Span> words = words(range);
    List<Span> sourceWords = Span.words(sourceRange.of(source));
    int at = position - sourceRange.start();
    int before = (int) sourceWords.stream().filter(word -> word.start() < at).count();
    if (words.isEmpty() || before == 0) {
      return words.isEmpty() ? range.end() : words.get(0).start();
    }
    if (before == sourceWords.size()) {
      return words.get(words.size() - 1).end();
    }
    Span last = sourceWords.get(before - 1);
    int start = sourceRange.of(source).lastIndexOf(' ', last.start()) + 1;
    Span previous = new Span(start, last.end()).plus(sourceRange.start());
    for (int i = words.size() - 1; i >= 0; i--) {
      if (previous.contains(origin(words.get(i).start()))) {
        return words.get(i).end();
      }
    }
    int share = Math.round((float) before * words.size() / sourceWords.size());
    return words.get(Math.max(share, 1) - 1).end();
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public char charAt(int index) {
    return text.charAt(index);
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.substring(start, end);
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
