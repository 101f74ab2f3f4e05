package dev.llano.internal.document;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the TeX between dollar signs in Markdown, which CommonMark would read as prose. */
final class Formulas {
  /** Pandoc's rule, by which "$5 y $10" is no formula. Code is matched only to be passed over. */
  private static final Pattern CODE_OR_FORMULA =
      Pattern.compile(
          "`[^`\\n]{1,500}+`|(?<![\\\\\\w$`])(?:\\$\\$[^$`]{1,2000}+\\$\\$"
              + "|\\$(?![\\s{(])[^$`|\\n]{1,300}+(?<=[^\\s\\\\(/])\\$)(?![\\w$`{])");

  private static final Pattern BLANK_LINE = Pattern.compile("\\n\\s*\\n|~~~");

  private Formulas() {}

  /** Returns text of the same length in which each formula looks like inline code. */
  static String disguise(String markdown) {
    StringBuilder text = new StringBuilder(markdown);
    for (Matcher found = CODE_OR_FORMULA.matcher(markdown); found.find(); ) {
      String formula = found.group();
      if (formula.startsWith("$") && !BLANK_LINE.matcher(formula).find()) {
        for (int i = found.start(); i < found.end(); i++) {
          text.setCharAt(i, i == found.start() || i == found.end() - 1 ? '`' : 'x');
        }
      }
    }
    return text.toString();
  }
}
