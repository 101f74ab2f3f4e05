package dev.llano.bpe;

import java.util.ArrayList;
import java.util.List;

/** Tokenizing in two sweeps: cut around punctuation, then decide which full stops end a word. */
final class MosesTokenizer {
  private MosesTokenizer() {}

  static List<String> tokenize(String text, Moses language) {
    List<String> rough = cut(withoutControls(text), language);
    List<String> tokens = new ArrayList<>(rough.size() + 2);
    for (int i = 0; i < rough.size(); i++) {
      String token = rough.get(i);
      int last = token.length() - 1;
      if (last > 0 && token.charAt(last) == '.' && token.charAt(last - 1) != '.') {
        String stem = token.substring(0, last);
        if (!keepsFullStop(stem, i + 1 < rough.size() ? rough.get(i + 1) : "", language)) {
          tokens.add(stem);
          token = ".";
        }
      }
      tokens.add(token);
    }
    return tokens;
  }

  private static List<String> cut(String text, Moses language) {
    List<String> tokens = new ArrayList<>(text.length() / 4 + 1);
    int start = 0;
    int at = 0;
    while (at < text.length()) {
      int mark = text.codePointAt(at);
      int end = at + Character.charCount(mark);
      if (isLetter(mark) || Character.isDigit(mark) || mark == '-' || mark == '`') {
        at = end;
        continue;
      }
      int before = at == 0 ? ' ' : text.codePointBefore(at);
      int after = end == text.length() ? ' ' : text.codePointAt(end);
      boolean apostrophe = mark == '\'' && language == Moses.ENGLISH && isLetter(after);
      if (apostrophe && (isLetter(before) || (Character.isDigit(before) && after == 's'))) {
        add(tokens, text, start, at); // A contraction: the apostrophe opens the next token.
        start = at;
      } else if (mark == '\'' && language.elides() && isLetter(before) && isLetter(after)) {
        add(tokens, text, start, end); // An elision: the apostrophe closes its token.
        start = end;
      } else if (!(apostrophe && Character.isDigit(before)) && !joins(before, mark, after)) {
        while (mark == '.' && end < text.length() && text.charAt(end) == '.') {
          end++;
        }
        add(tokens, text, start, at);
        if (!isSpace(mark)) {
          add(tokens, text, at, end);
        }
        start = end;
      }
      at = end;
    }
    add(tokens, text, start, at);
    return tokens;
  }

  private static boolean joins(int before, int mark, int after) {
    return (mark == '.' && after != '.')
        || (mark == ',' && Character.isDigit(before) && Character.isDigit(after));
  }

  private static boolean keepsFullStop(String stem, String next, Moses language) {
    int following = next.isEmpty() ? ' ' : next.codePointAt(0);
    if (Character.isLowerCase(following)
        || (stem.length() == 1 && stem.charAt(0) >= 'A' && stem.charAt(0) <= 'Z')
        || (stem.indexOf('.') >= 0 && stem.codePoints().anyMatch(MosesTokenizer::isLetter))) {
      return true;
    }
    return MosesPrefixes.has(stem, Character.isDigit(following), language);
  }

  private static void add(List<String> tokens, String text, int start, int end) {
    if (end > start) {
      tokens.add(text.substring(start, end));
    }
  }

  private static String withoutControls(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ') {
        return text.replaceAll("[\\x00-\\x08\\x0e-\\x1b]", "");
      }
    }
    return text;
  }

  private static boolean isLetter(int c) {
    return Character.isAlphabetic(c) && (c < 0x3000 || !Character.isIdeographic(c));
  }

  private static boolean isSpace(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x85;
  }
}
