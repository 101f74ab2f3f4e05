package dev.llano.internal.document;

import com.google.common.base.CharMatcher;
import dev.llano.internal.text.AlignedText;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps the translation of a passage from becoming markup. A sign that was plain text in the source
 * is not safe for that alone, as it has new neighbours: "&lt;año&gt;" is no tag, and "&lt;year&gt;"
 * is one.
 */
final class Escapes {
  private static final Pattern TAG = Pattern.compile("<(?:[A-Za-z/!?]|[^\\s<>@]{1,64}+@)");
  private static final Pattern CUE_TAG =
      Pattern.compile("<[A-Za-z/][^<>]{0,200}+>|\\{(?:\\\\|[A-Za-z]:|/?[biusBIUS]\\})");
  private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,32}+;");
  private static final Pattern BLOCK =
      Pattern.compile("[>:]|#(?!\\d)|[-+*](?= |$)|[-=_*~](?=[-=_*~]|$)|\\d{1,9}+[.)](?= |$)");
  private static final CharMatcher BRACKETS = CharMatcher.anyOf("[]");

  private final Passage passage;
  private final Syntax syntax;
  private final AlignedText target;
  private final Map<Character, Boolean> plainInSource = new HashMap<>();
  private final Map<Character, Integer> counts = new HashMap<>();
  private final boolean sameBrackets;

  /** The sign that would make a list, a heading or the like of the current line. */
  private int blockSign = -1;

  Escapes(Passage passage, AlignedText target) {
    this.passage = passage;
    this.syntax = passage.syntax;
    this.target = target;
    this.sameBrackets = BRACKETS.retainFrom(target).equals(BRACKETS.retainFrom(passage.text));
  }

  /** Notes that the character at {@code index} is the first of a line. */
  void startLine(int index) {
    Matcher block = BLOCK.matcher(target).region(index, target.length());
    Matcher own = BLOCK.matcher(passage.text);
    // The "1." of a numbered heading was harmless there, and still is.
    boolean asInSource =
        index == 0 && own.lookingAt() && isPlain(own.end() - 1) && startsWith(own.group());
    blockSign = !asInSource && block.lookingAt() ? block.end() - 1 : -1;
  }

  /** Appends a character that is not a space, and that the source did not escape itself. */
  void append(int index, StringBuilder out) {
    char c = target.charAt(index);
    switch (syntax) {
      case PLAIN -> out.append(c);
      case SELECT, PLURAL -> out.append(inMessage(index));
      case TITLE_IN_QUOTES -> appendToTitle(index, "\"", out);
      case TITLE_IN_APOSTROPHES -> appendToTitle(index, "'", out);
      case TITLE_IN_BRACKETS -> appendToTitle(index, "()", out);
      // SubRip has no escapes, so the sign's full-width form stands in.
      case SRT -> out.append(isAt(CUE_TAG, index) && !isCopiedRun(index) ? fullWidth(c) : c);
      case MARKDOWN -> out.append(isLiveInMarkdown(index, out) ? "\\" : "").append(c);
      case HTML, VTT, ATTRIBUTE -> out.append(isSafeCopy(index) ? String.valueOf(c) : entity(c));
    }
  }

  /** Appends a tag of the source. */
  void appendTag(String tag, StringBuilder out) {
    int last = out.length() - 1;
    if (syntax == Syntax.MARKDOWN
        && tag.startsWith("[")
        && !tag.startsWith("[^")
        && last >= 0
        && out.charAt(last) == '!'
        && (last == 0 || out.charAt(last - 1) != '\\')) {
      out.insert(last, '\\'); // The link would become an image.
    }
    out.append(tag);
  }

  /** ICU takes an apostrophe for a quote only before its own signs, or another apostrophe. */
  private String inMessage(int index) {
    char c = target.charAt(index);
    if (c == '\'') {
      boolean harmless =
          index + 1 < target.length()
              && ("'{}#%1" + AlignedText.OBJECT).indexOf(target.charAt(index + 1)) < 0
              && !isQuoted(index - 1);
      return harmless ? "'" : "''";
    }
    if (!isQuoted(index)) {
      return String.valueOf(c);
    }
    return (isQuoted(index - 1) ? "" : "'") + c + (isQuoted(index + 1) ? "" : "'");
  }

  private boolean isQuoted(int index) {
    return (syntax == Syntax.PLURAL ? "{}#" : "{}").indexOf(at(index)) >= 0
        && !target.isCopy(index);
  }

  private void appendToTitle(int index, String delimiters, StringBuilder out) {
    char c = target.charAt(index);
    boolean live =
        delimiters.indexOf(c) >= 0
            || (c == '\\' && !Character.isLetterOrDigit(at(index + 1)))
            || (c == '|' && !isPlainInSource(c))
            || (c == '&' && isAt(ENTITY, index));
    out.append(live ? "\\" : "").append(c);
  }

  private boolean isSafeCopy(int index) {
    return target.isCopy(index)
        && switch (target.charAt(index)) {
          case '<' -> !isAt(TAG, index);
          case '&' -> at(index + 1) == ' ' || isCopiedRun(index);
          default -> true;
        };
  }

  private String entity(char c) {
    return switch (c) {
      case '&' -> "&amp;";
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      case '"' -> syntax == Syntax.ATTRIBUTE ? "&quot;" : "\"";
      case '\'' -> syntax == Syntax.ATTRIBUTE ? "&#39;" : "'";
      default -> String.valueOf(c);
    };
  }

  private boolean isLiveInMarkdown(int index, StringBuilder out) {
    char c = target.charAt(index);
    boolean copy = target.isCopy(index);
    boolean afterBracket = !out.isEmpty() && out.charAt(out.length() - 1) == ']';
    if (index == blockSign || ("\\*_[]<>`|#~".indexOf(c) >= 0 && !copy && !isPlainInSource(c))) {
      return true;
    }
    char before = at(index - 1);
    char after = at(index + 1);
    return switch (c) {
      case '<' -> isAt(TAG, index);
      case '&' -> isAt(ENTITY, index) && !isCopiedRun(index);
      case '(' -> afterBracket;
      case ':' -> afterBracket && out.charAt(0) == '[' && target.charAt(0) == '[';
      case '\\' -> !Character.isLetterOrDigit(after) && !(after == ' ' && copy);
      case '`' -> count(c) > 1 || !passage.markup.isEmpty() || count(AlignedText.OBJECT) > 0;
      case '[', ']' -> !copy && !sameBrackets;
      case '$' -> !copy && count(c) > Math.max(1, CharMatcher.is(c).countIn(passage.text));
      case '#' -> !copy && before == ' ' && (after == ' ' || after == '#');
      case '*', '_', '~' ->
          !copy
              && (count(c) > 1 || !passage.markup.isEmpty())
              && !(before == ' ' && after == ' ' && passage.markup.isEmpty())
              && !(c == '_'
                  && Character.isLetterOrDigit(before)
                  && Character.isLetterOrDigit(after));
      default -> false;
    };
  }

  /** Whether a character and the next are both copies, as in an address or a placeholder. */
  private boolean isCopiedRun(int index) {
    return target.isCopy(index)
        && index + 1 < target.length()
        && target.isCopy(index + 1)
        && target.origin(index + 1) == target.origin(index) + 1;
  }

  private boolean isAt(Pattern pattern, int index) {
    return "<{&".indexOf(target.charAt(index)) >= 0
        && pattern.matcher(target).region(index, target.length()).lookingAt();
  }

  private boolean startsWith(String text) {
    return text.length() <= target.length()
        && text.contentEquals(target.subSequence(0, text.length()));
  }

  private char at(int index) {
    return index >= 0 && index < target.length() ? target.charAt(index) : ' ';
  }

  private int count(char c) {
    return counts.computeIfAbsent(c, key -> CharMatcher.is(key).countIn(target));
  }

  private boolean isPlainInSource(char c) {
    return plainInSource.computeIfAbsent(c, key -> isPlain(passage.text.indexOf(key)));
  }

  private boolean isPlain(int index) {
    return index >= 0 && passage.ends[index] - passage.starts[index] == 1;
  }

  private static char fullWidth(char c) {
    return c == '<' ? '＜' : '｛';
  }
}
