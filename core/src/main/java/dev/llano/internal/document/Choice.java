package dev.llano.internal.document;

import dev.llano.internal.sentence.SentenceSplitter;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A plural or select argument of an ICU message: {@code {n, plural, one {# gato} other {# gatos}}}.
 *
 * @param span all of it, with its braces
 */
record Choice(Span span, Syntax syntax, List<Branch> branches) {
  /** Deeper braces are no message, which bounds the work on text that never closes them. */
  static final int DEEPEST = 16;

  /** Syntax that apostrophes make literal, or a doubled apostrophe. */
  static final String QUOTED = "''|'[{}][^'\\r\\n]{0,200}+'|'#'";

  private static final Pattern HEAD =
      Pattern.compile(
          "\\{\\s*+[\\p{L}\\w.]{1,80}+\\s*+,\\s*+(plural|selectordinal|select)\\s*+,"
              + "(\\s*+offset\\s*+:\\s*+\\d++)?");
  private static final Pattern SELECTOR = Pattern.compile("\\s*+(=?[\\p{L}\\w.-]{1,80}+)\\s*+\\{");
  private static final Pattern TAIL = Pattern.compile("\\s*+\\}");
  private static final Pattern BRACE = Pattern.compile(QUOTED + "|[{}]");

  /**
   * One wording.
   *
   * @param body its text, without the braces
   * @param singular whether its number is 1
   */
  record Branch(Span body, boolean singular) {}

  /** The outermost well-formed choices in a range. */
  static List<Choice> in(String document, Span range) {
    List<Choice> choices = new ArrayList<>();
    Matcher head = HEAD.matcher(document).region(range.start(), range.end());
    while (head.find()) {
      Choice choice = parse(document, head, range.end());
      if (choice != null) {
        choices.add(choice);
        head.region(choice.span.end(), range.end());
      }
    }
    return choices;
  }

  /** Whether its wordings close their sentence, to judge by the last. */
  boolean endsSentence(String document, SentenceSplitter splitter) {
    Span body = branches.get(branches.size() - 1).body();
    List<Choice> inner = in(document, body);
    if (!inner.isEmpty()) {
      Choice last = inner.get(inner.size() - 1);
      if (document.substring(last.span.end(), body.end()).isBlank()) {
        return last.endsSentence(document, splitter);
      }
    }
    return splitter.endsSentence(body.of(document));
  }

  private static @Nullable Choice parse(String document, Matcher head, int limit) {
    List<Branch> branches = new ArrayList<>();
    Matcher selector = SELECTOR.matcher(document);
    int at = head.end();
    while (selector.region(at, limit).lookingAt()) {
      int end = closingBrace(document, selector.end(), limit);
      if (end < 0) {
        return null;
      }
      boolean singular =
          head.group(1).equals("plural")
              && selector.group(1).matches(head.group(2) == null ? "one|=1" : "one");
      branches.add(new Branch(new Span(selector.end(), end), singular));
      at = end + 1;
    }
    Matcher tail = TAIL.matcher(document).region(at, limit);
    Syntax syntax = head.group(1).equals("select") ? Syntax.SELECT : Syntax.PLURAL;
    return branches.isEmpty() || !tail.lookingAt()
        ? null
        : new Choice(new Span(head.start(), tail.end()), syntax, branches);
  }

  private static int closingBrace(String document, int from, int limit) {
    int depth = 1;
    for (Matcher brace = BRACE.matcher(document).region(from, limit);
        depth <= DEEPEST && brace.find(); ) {
      depth += brace.group().equals("{") ? 1 : brace.group().equals("}") ? -1 : 0;
      if (depth == 0) {
        return brace.start();
      }
    }
    return -1;
  }
}
