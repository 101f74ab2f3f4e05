package dev.llano.internal.document;

import dev.llano.internal.document.Passage.Gap;
import dev.llano.internal.document.Passage.Markup;
import dev.llano.internal.text.Span;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Normalises the text of one passage, noting where in the document each character was. */
final class Prose {
  private static final String INVISIBLE = "\u00AD\u200B\u2060\uFEFF";

  private final String document;
  private final StringBuilder text = new StringBuilder();
  private final List<Gap> gaps = new ArrayList<>();
  private final StringBuilder space = new StringBuilder();
  private Gap.Kind spaceKind = Gap.Kind.SPACE;
  private int spaceStart;

  /** Whether {@code space} parts two words, and is not just tags inside one. */
  private boolean parts;

  private int[] starts = new int[16];
  private int[] ends = new int[16];

  Prose(String document) {
    this.document = document;
  }

  static boolean isBlank(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u0085';
  }

  /** The index that the next character will have. */
  int position() {
    return text.length() + (parts && !text.isEmpty() ? 1 : 0);
  }

  String text() {
    return text.toString();
  }

  void append(Span range) {
    int at = range.start();
    while (at < range.end()) {
      char c = document.charAt(at);
      int end = Math.min(range.end(), at + Character.charCount(document.codePointAt(at)));
      if (isBlank(c)) {
        space(new Span(at, end), c == '\n' ? Gap.Kind.WRAP : Gap.Kind.SPACE);
      } else {
        while (end < range.end() && end - at < 8 && isAccent(document.charAt(end))) {
          end++;
        }
        append(document.substring(at, end), new Span(at, end));
      }
      at = end;
    }
  }

  /** Appends what one range of the document means. */
  void append(String meaning, Span range) {
    char first = meaning.charAt(0);
    if (meaning.length() == 1 && INVISIBLE.indexOf(first) >= 0) {
      return;
    }
    flushSpace();
    boolean ligature = first >= '\uFB00' && first <= '\uFB06';
    String normal =
        first < 0x300 && meaning.length() == 1
            ? meaning
            : Normalizer.normalize(meaning, ligature ? Normalizer.Form.NFKC : Normalizer.Form.NFC);
    for (int i = 0; i < normal.length(); i++) {
      put(normal.charAt(i), i == 0 ? range.start() : range.end(), range.end());
    }
  }

  void space(Span range, Gap.Kind kind) {
    parts = true;
    gap(range, kind);
  }

  /** Appends to the gap between two characters, without parting them. */
  void gap(Span range, Gap.Kind kind) {
    spaceStart = range.start();
    space.append(document, range.start(), range.end());
    spaceKind = kind.compareTo(spaceKind) > 0 ? kind : spaceKind;
  }

  void wrapInsideWord(String raw) {
    gaps.add(new Gap(text.length(), raw, Gap.Kind.WRAP));
  }

  Passage toPassage(Span source, Syntax syntax, List<Markup> markup) {
    int length = text.length();
    if (!space.isEmpty()) {
      gaps.add(new Gap(length, space.toString(), spaceKind));
    }
    return new Passage(
        source,
        syntax,
        text.toString(),
        Arrays.copyOf(starts, length),
        Arrays.copyOf(ends, length),
        List.copyOf(gaps),
        List.copyOf(markup));
  }

  private void flushSpace() {
    if (space.isEmpty()) {
      return;
    }
    if (!parts && !text.isEmpty()) {
      wrapInsideWord(" " + space);
    } else if (text.isEmpty() || !" ".contentEquals(space)) {
      gaps.add(new Gap(text.isEmpty() ? -1 : text.length(), space.toString(), spaceKind));
    }
    if (parts && !text.isEmpty()) {
      put(' ', spaceStart, spaceStart);
    }
    parts = false;
    space.setLength(0);
    spaceKind = Gap.Kind.SPACE;
  }

  private void put(char c, int start, int end) {
    int index = text.length();
    if (index == starts.length) {
      starts = Arrays.copyOf(starts, 2 * index);
      ends = Arrays.copyOf(ends, 2 * index);
    }
    starts[index] = start;
    ends[index] = end;
    text.append(c);
  }

  private static boolean isAccent(char c) {
    return c >= '\u0300' && c <= '\u036F';
  }
}
