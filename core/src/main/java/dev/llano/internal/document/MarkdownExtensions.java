package dev.llano.internal.document;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Disguises what site generators and note-taking programs add to Markdown as CommonMark of the same
 * shape. Every character keeps its position, so the parser's positions hold for the real text.
 */
final class MarkdownExtensions {
  /** The page, and perhaps a bar and the text to show; [[1]](target) is an ordinary link. */
  static final String WIKI_LINK =
      "!?\\[\\[(?<page>[^\\[\\]|`\\r\\n]{1,300}+)(?:\\|(?<shown>[^\\[\\]`\\r\\n]{1,300}+))?\\]\\]"
          + "(?![(\\[])";

  private static final Pattern WIKI = Pattern.compile("(?<!\\\\)" + WIKI_LINK);

  /** Text between two rules is front matter if, comments apart, it opens with a key or is empty. */
  private static final Pattern FRONT_MATTER =
      Pattern.compile(
          "\\uFEFF?(---|\\+\\+\\+)\\h*+\\R(?:\\h*+#.*+\\R)*+"
              + "(?:(?=[\\p{L}\"'][\\p{L}\\d_\"' -]{0,40}+:\\s)|(?=\\1)|(?:\\h*+(?:#.*+)?\\R)*+"
              + "(?=\\h*+(?:[\\p{L}\\d_$@.\"'-]++\\h*+[:=]|\\[\\[?[\\w.-]++\\]\\]?\\R)))"
              + "(?s:.*?)(?<=[\\r\\n])(?:\\1|\\.\\.\\.)\\h*+(?=\\R|\\z)");

  private static final String MARGIN = "(?m)^[>\\h]*+(?:(?:[-*+]|\\d{1,9}[.)]) ++)?";

  /** MkDocs: the body is indented, as that of a list item is. */
  private static final Pattern ADMONITION =
      Pattern.compile(
          MARGIN
              + "(?<line>(?:!!!|\\?\\?\\?\\+?|===[+!]?(?= \")) (?=\\S)[^\"\\r\\n]*+"
              + "(?:\"(?<title>.*)\")?.*)");

  /** Docusaurus, VuePress and Pandoc. Only after a well-known kind is the rest a title. */
  private static final Pattern CONTAINER =
      Pattern.compile(
          MARGIN
              + "(?<line>:{3,}+(?: ?(?i:note|tip|info|warning|danger|caution|important|details)"
              + "[ \\[](?<title>[^\\[\\]{\\r\\n]++))?.*)");

  /** GitHub and Obsidian. */
  private static final Pattern CALLOUT =
      Pattern.compile(MARGIN + "(?<line>\\[![\\p{L}\\d_-]{1,40}+\\][+-]?(?: (?<title>.*))?)$");

  private MarkdownExtensions() {}

  static String disguise(String markdown) {
    Matcher front = FRONT_MATTER.matcher(markdown);
    int skipped = front.lookingAt() ? front.end() : markdown.startsWith("\uFEFF") ? 1 : 0;
    StringBuilder text = new StringBuilder(markdown);
    fill(text, 0, skipped, '\n');
    headings(text, ADMONITION, "- #");
    headings(text, CONTAINER, "#");
    headings(text, CALLOUT, "#");
    for (Matcher link = WIKI.matcher(text.toString()); link.find(); ) {
      fill(text, link.start(), link.end(), 'x');
    }
    return Formulas.disguise(text.toString());
  }

  /** Makes each line that opens a box a heading, which holds the box's title and nothing else. */
  private static void headings(StringBuilder text, Pattern opening, String marker) {
    for (Matcher found = opening.matcher(text.toString()); found.find(); ) {
      int start = found.start("line");
      fill(text, start, found.end("line"), ' ');
      text.replace(start, start + marker.length(), marker);
      if (found.group("title") != null) {
        text.replace(found.start("title"), found.end("title"), found.group("title"));
      }
    }
  }

  private static void fill(StringBuilder text, int from, int to, char c) {
    for (int i = from; i < to; i++) {
      text.setCharAt(i, c);
    }
  }
}
