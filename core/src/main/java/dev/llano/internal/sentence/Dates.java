package dev.llano.internal.sentence;

import dev.llano.Warning.Kind;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.Doubt;
import dev.llano.internal.text.FigureRules;
import dev.llano.internal.text.Notation;
import dev.llano.internal.text.Notation.Habit;
import dev.llano.internal.text.Span;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads dates in figures, such as 3/4/2026, which is April in Spain and March to an American. */
record Dates(FigureRules rules) {
  /** With no year, only the words around "3/4" tell a date from a fraction. */
  private static final Pattern DATE =
      Pattern.compile(
          "(?iu)(?=\\d)(?<![\\p{L}\\d]|\\d[.,:/])"
              + "(?<first>0?[1-9]|[12]\\d|3[01])(?<mark>[/.-])(?<second>0?[1-9]|[12]\\d|3[01])"
              + "(?:\\k<mark>(?<year>(?:1[5-9]|2[01])\\d\\d|\\d\\d))?(?![.,:/]?\\d)");

  /** The words that tell a date lie within so many characters of it. */
  private static final int REACH = 16;

  /** The orders that a sentence's dates show, by a day past the twelfth. */
  Set<Habit> shownBy(String sentence) {
    Set<Habit> shown = EnumSet.noneOf(Habit.class);
    for (Matcher date = DATE.matcher(sentence); date.find(); ) {
      if (isDate(date, sentence) && (number(date, "first") > 12) != (number(date, "second") > 12)) {
        shown.add(number(date, "first") > 12 ? Habit.DAY_FIRST : Habit.MONTH_FIRST);
      }
    }
    return shown;
  }

  /**
   * Returns the English of each date that would be misread, by its figures, and warns of those
   * whose order is not settled.
   */
  Map<String, String> named(AlignedText text, Notation notation, List<Doubt> warnings) {
    String sentence = text.toString();
    Map<String, String> names = new HashMap<>();
    Optional<Habit> order = notation.dateOrder();
    Set<String> fractions = new HashSet<>();
    for (Matcher date = DATE.matcher(sentence); date.find(); ) {
      if (!isDate(date, sentence)) {
        fractions.add(date.group());
      }
    }
    for (Matcher date = DATE.matcher(sentence); date.find(); ) {
      int first = number(date, "first");
      int second = number(date, "second");
      if (!isDate(date, sentence) || first > 12 || second > 12 || first == second) {
        continue;
      }
      if (order.isEmpty() || fractions.contains(date.group())) {
        warnings.add(
            new Doubt(
                Kind.AMBIGUOUS_DATE,
                "\"%s\" can be %s or %s; it was kept as written. A source locale may settle it"
                    .formatted(date.group(), name(second, first), name(first, second)),
                text.origin(new Span(date.start(), date.end()))));
      } else if (order.get() == Habit.DAY_FIRST) {
        String year = date.group("year");
        String ending = year == null ? "" : (year.length() == 2 ? ", '" : ", ") + year;
        names.put(date.group(), name(second, first) + ending);
      }
    }
    return names;
  }

  /** Writes out the dates of a translation that {@link #named} found in its source. */
  static void spell(Map<String, String> names, AlignedText target) {
    target.replaceAll(DATE, date -> names.getOrDefault(date.group(), date.group()));
  }

  /** A regex for a date with its month by name, in either order; none if the figure is no date. */
  static Optional<String> spelt(String figure) {
    Matcher date = DATE.matcher(figure);
    if (!date.matches()) {
      return Optional.empty();
    }
    int first = number(date, "first");
    int second = number(date, "second");
    if (first > 12 && second > 12) {
      return Optional.empty();
    }
    String dayFirst = second > 12 ? name(first, second) : name(second, first);
    String monthFirst = first > 12 ? dayFirst : name(first, second);
    String year = date.group("year") == null ? "" : ",? (?:19|20|')?" + date.group("year");
    return Optional.of("(?:%s|%s)(?:st|nd|rd|th)?%s".formatted(dayFirst, monthFirst, year));
  }

  /** "1.2.10" and "3-4-12" are as often versions or codes, so they need a word before them. */
  private boolean isDate(Matcher date, String sentence) {
    String year = date.group("year");
    boolean slashes = date.group("mark").equals("/");
    boolean led =
        rules.leadsDate(sentence.substring(Math.max(0, date.start() - REACH), date.start()));
    if (year == null) {
      return slashes
          && led
          && rules.followsDate(
              sentence.substring(date.end(), Math.min(sentence.length(), date.end() + REACH)));
    }
    boolean inCode =
        sentence.startsWith("-", date.start() - 1) || sentence.startsWith("-", date.end());
    return slashes || (!inCode && (led || year.length() == 4));
  }

  private static int number(Matcher date, String group) {
    return Integer.parseInt(date.group(group));
  }

  private static String name(int month, int day) {
    return Month.of(month).getDisplayName(TextStyle.FULL, Locale.US) + " " + day;
  }
}
