package dev.llano.readability;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Walks through the words of a text under the standard rules. */
final class Words {
  private static final Pattern ADDRESS =
      Pattern.compile("(?:https?://|www\\.)[^\\s<>\"]*[\\p{L}\\p{N}]");
  private static final String JOINERS = "'’‘ʼ-‐‑&@_";

  private final String text;
  private final Matcher address;
  private int previousEnd;
  private int start;
  private int end;

  Words(String text) {
    this.text = text;
    this.address = ADDRESS.matcher(text);
  }

  /** Moves to the next word, and returns whether there is one. */
  boolean advance() {
    previousEnd = end;
    start = end;
    while (start < text.length() && !isLetterOrDigit(at(start))) {
      start += Character.charCount(at(start));
    }
    if (start == text.length()) {
      return false;
    }
    if (address.region(start, text.length()).lookingAt()) {
      end = address.end();
      return true;
    }
    end = start;
    while (isLetterOrDigit(at(end)) || isMark(at(end)) || joins(end)) {
      end += Character.charCount(at(end));
    }
    return true;
  }

  String word() {
    return text.substring(start, end);
  }

  /** The spaces and punctuation between the previous word and this one. */
  String gap() {
    return text.substring(previousEnd, start);
  }

  /** Whether this word numbers a list item: "2." or "2)" at the start of a line. */
  boolean isListNumber() {
    return end - start <= 2
        && Character.isDigit(at(start))
        && (at(end) == '.' || at(end) == ')')
        && (previousEnd == 0 || gap().contains("\n"));
  }

  private boolean joins(int index) {
    int sign = at(index);
    int next = at(index + 1);
    if (!isLetterOrDigit(next)) {
      return false;
    }
    int previous = text.codePointBefore(index);
    if (Character.isDigit(previous) && Character.isDigit(next) && ".,:/".indexOf(sign) >= 0) {
      return true;
    }
    if (sign != '.') {
      return JOINERS.indexOf(sign) >= 0;
    }
    // "example.com", "U.S" and "Ph.D." hold together; "shut.We" lacks a space.
    boolean afterInitial = index - start == 1 || at(index - 2) == '.';
    return !Character.isUpperCase(next)
        || at(index + 2) == '.'
        || (Character.isLetter(previous) && afterInitial && !Character.isLetter(at(index + 2)));
  }

  private int at(int index) {
    return index < text.length() ? text.codePointAt(index) : ' ';
  }

  static boolean isLetterOrDigit(int c) {
    return Character.isLetterOrDigit(c) || Character.getType(c) == Character.OTHER_NUMBER;
  }

  private static boolean isMark(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }
}
