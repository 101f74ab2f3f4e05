package dev.llano.internal.document;

import java.util.regex.Pattern;

/** What stands inside running text, in any format, and yet no sentence runs across. */
final class Dividers {
  /** Their order is a program's, so they must not move with the words. */
  private static final String TEMPLATE_STATEMENT =
      "\\{%.{0,300}?%\\}|\\{\\{(?:[#/^!>][^{}]{0,300}+|else)\\}\\}|\\{#.{0,300}?#\\}";

  /** A line end as a program's strings write it; C:\nuevo and C:\n1 are paths. */
  private static final String ESCAPED_LINE_END =
      "(?:\\\\r)?\\\\n(?<!\\b\\p{L}:\\\\n)(?![\\p{Ll}_])";

  /** The dots of a table of contents, and a form's blank before its next field. */
  private static final String LEADER =
      "\\.{5,}+(?! ?\\p{Ll})|(?:__[_/-]*+)(?<![\\p{L}\\p{N}]__)(?= {1,9}\\p{Lu}| ?$)";

  private static final String SEPARATOR = "(?<= )(?:\\|(?= )|[·•](?= \\p{Lu}))";

  static final Pattern PATTERN =
      Pattern.compile(
          "(?=[{\\\\._|·•])(?<!_)(?:%s)"
              .formatted(
                  String.join("|", TEMPLATE_STATEMENT, ESCAPED_LINE_END, LEADER, SEPARATOR)));

  private Dividers() {}
}
