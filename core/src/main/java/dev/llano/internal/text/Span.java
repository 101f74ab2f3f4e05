package dev.llano.internal.text;

import java.util.List;
import java.util.regex.Pattern;

/** A half-open range of characters. */
public record Span(int start, int end) {
  private static final Pattern WORD =
      Pattern.compile("[\\p{L}\\p{N}\\uFFFC]++(?:['’.,:/-][\\p{L}\\p{N}]++){0,8}");

  /** Finds the words of a text; a contraction, a compound or a number is one word. */
  public static List<Span> words(CharSequence text) {
    return matches(WORD, text);
  }

  /** Finds the matches of a pattern. */
  public static List<Span> matches(Pattern pattern, CharSequence text) {
    return pattern.matcher(text).results().map(m -> new Span(m.start(), m.end())).toList();
  }

  /** The characters of {@code text} in this range. */
  public String of(CharSequence text) {
    return text.subSequence(start, end).toString();
  }

  /** The number of characters. */
  public int length() {
    return end - start;
  }

  /** Whether an index is in this range. */
  public boolean contains(int index) {
    return start <= index && index < end;
  }

  /** This range, moved along by {@code offset}. */
  public Span plus(int offset) {
    return new Span(start + offset, end + offset);
  }

  /** This range without the spaces at its ends. */
  public Span trimmed(CharSequence text) {
    int from = start;
    int to = end;
    while (from < to && text.charAt(from) == ' ') {
      from++;
    }
    while (to > from && text.charAt(to - 1) == ' ') {
      to--;
    }
    return new Span(from, to);
  }
}
