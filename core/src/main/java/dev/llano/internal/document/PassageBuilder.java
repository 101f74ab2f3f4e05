package dev.llano.internal.document;

import dev.llano.internal.document.Passage.Gap;
import dev.llano.internal.document.Passage.Markup;
import dev.llano.internal.document.Passage.Tag;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * Gathers passages from what a format's reader reports, in document order. Tags and white space
 * around a passage are left out of it, and so stay exactly where they are.
 */
final class PassageBuilder {
  private enum Type {
    TEXT,
    BREAK,
    PIN,
    OPEN,
    CLOSE,
    MARK
  }

  /** {@code value} is decoded text, or a tag's literal; null means the document's own. */
  private record Token(Type type, Span source, @Nullable String value, Object key) {}

  private final String document;
  private final Syntax syntax;
  private final List<Passage> passages = new ArrayList<>();
  private final List<Token> tokens = new ArrayList<>();

  PassageBuilder(String document, Syntax syntax) {
    this.syntax = syntax;
    this.document = document;
  }

  /** Text that means what it says. */
  void text(int from, int to) {
    int start = from;
    Matcher divider =
        Dividers.PATTERN.matcher(document).region(from, to).useTransparentBounds(true);
    while (divider.find()) {
      prose(start, divider.start());
      end();
      start = divider.end();
    }
    prose(start, to);
  }

  private void prose(int from, int to) {
    int start = from;
    int end = to;
    while (start < end && Prose.isBlank(document.charAt(start))) {
      start++;
    }
    while (end > start && Prose.isBlank(document.charAt(end - 1))) {
      end--;
    }
    space(from, start);
    if (start < end) {
      add(Type.TEXT, start, end, null, "");
    }
    space(end, to);
  }

  /** An entity or an escape, and what it means. */
  void escape(int from, int to, String decoded) {
    if (decoded.chars().allMatch(Prose::isBlank)) {
      lineBreak(from, to, Gap.Kind.SPACE);
    } else {
      add(Type.TEXT, from, to, decoded, "");
    }
  }

  /** Something that reads as a word and is not translated. */
  void object(int from, int to) {
    escape(from, to, String.valueOf(AlignedText.OBJECT));
  }

  void lineBreak(int from, int to, Gap.Kind kind) {
    int last = tokens.size() - 1;
    if (kind == Gap.Kind.SPACE
        && last > 0
        && tokens.get(last).type() == Type.MARK
        && tokens.get(last - 1).type() == Type.BREAK) {
      // The spaces on both sides of a mark become one, so the mark carries the second.
      mark(tokens.remove(last).source().start(), to);
    } else {
      add(Type.BREAK, from, to, null, kind);
    }
  }

  /** A hyphen and a line end inside a word. */
  void hyphenation(int from, int to) {
    add(Type.BREAK, from, to, document.substring(from + 1, to), Gap.Kind.WRAP);
  }

  /** An opening tag; {@code key} pairs it with its closing one. */
  void open(Object key, int from, int to) {
    add(Type.OPEN, from, to, null, key);
  }

  void close(Object key, int from, int to, @Nullable String literal) {
    add(Type.CLOSE, from, to, literal, key);
  }

  /** A tag or comment that stands alone and is no word. */
  void mark(int from, int to) {
    add(Type.MARK, from, to, null, "");
  }

  /** A tag that keeps its order among its like and the line ends, whatever the words do. */
  void pin(int from, int to) {
    add(Type.PIN, from, to, null, "");
  }

  /** Whether no text was reported since the last passage ended. */
  boolean isEmpty() {
    return tokens.stream().noneMatch(token -> token.type() == Type.TEXT);
  }

  /** Ends the current passage. */
  void end() {
    int first = 0;
    int last = tokens.size() - 1;
    while (first <= last && tokens.get(first).type() != Type.TEXT) {
      first++;
    }
    while (last >= first && tokens.get(last).type() != Type.TEXT) {
      last--;
    }
    if (first <= last) {
      int[] partners = pair();
      int from = first;
      int to = last;
      for (int i = first; i <= last; i++) {
        from = partners[i] < 0 ? from : Math.min(from, partners[i]);
        to = Math.max(to, partners[i]);
      }
      passages.add(build(from, to, partners));
      Limits.check(passages.size(), Limits.LINES, "paragraphs, lines or cells");
    }
    tokens.clear();
  }

  List<Passage> finish() {
    end();
    return passages;
  }

  private void space(int from, int to) {
    if (from < to) {
      boolean wraps = document.substring(from, to).indexOf('\n') >= 0;
      lineBreak(from, to, wraps ? Gap.Kind.WRAP : Gap.Kind.SPACE);
    }
  }

  private void add(Type type, int from, int to, @Nullable String value, Object key) {
    tokens.add(new Token(type, new Span(from, to), value, key));
    Limits.check(tokens.size(), 4 * Limits.MARKUP, "pieces of text and markup in one paragraph");
  }

  /** Returns each tag's partner, or -1. Pairs nest properly. */
  private int[] pair() {
    int[] partners = new int[tokens.size()];
    Arrays.fill(partners, -1);
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (token.type() == Type.OPEN) {
        open.push(i);
        Limits.check(open.size(), Limits.DEPTH, "levels of nested markup");
      } else if (token.type() == Type.CLOSE
          && open.stream().anyMatch(j -> tokens.get(j).key().equals(token.key()))) {
        while (!tokens.get(open.getFirst()).key().equals(token.key())) {
          open.pop();
        }
        partners[i] = open.pop();
        partners[partners[i]] = i;
      }
    }
    return partners;
  }

  private Passage build(int from, int to, int[] partners) {
    Prose prose = new Prose(document);
    int[] positions = new int[to - from + 1];
    for (int i = from; i <= to; i++) {
      Token token = tokens.get(i);
      positions[i - from] = prose.position();
      String value = token.value();
      if (token.type() == Type.TEXT && value == null) {
        prose.append(token.source());
      } else if (token.type() == Type.TEXT && value != null) {
        prose.append(value, token.source());
      } else if (token.type() == Type.BREAK && value == null) {
        prose.space(token.source(), (Gap.Kind) token.key());
      } else if (token.type() == Type.BREAK && value != null) {
        prose.wrapInsideWord(value);
      } else if (token.type() == Type.PIN) {
        prose.gap(token.source(), Gap.Kind.WRAP);
      }
    }
    String text = prose.text();
    Deque<List<Markup>> levels = new ArrayDeque<>();
    levels.push(new ArrayList<>());
    for (int i = from; i <= to; i++) {
      Token token = tokens.get(i);
      int at = Math.min(positions[i - from], text.length());
      if (partners[i] > i) {
        levels.push(new ArrayList<>());
      } else if (partners[i] >= 0) {
        List<Markup> children = levels.pop();
        int start = Math.min(positions[partners[i] - from], at);
        Span range = new Span(start, at).trimmed(text);
        levels
            .getFirst()
            .add(new Markup(start, range, tag(tokens.get(partners[i])), tag(token), children));
      } else if (token.type() != Type.TEXT
          && token.type() != Type.BREAK
          && token.type() != Type.PIN) {
        levels.getFirst().add(new Markup(at, new Span(at, at), tag(token), null, List.of()));
      }
    }
    Span source = new Span(tokens.get(from).source().start(), tokens.get(to).source().end());
    return prose.toPassage(source, syntax, levels.pop());
  }

  private static Tag tag(Token token) {
    return new Tag(token.source(), token.value());
  }
}
