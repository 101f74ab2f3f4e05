package dev.llano.internal.sentence;

import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.text.AlignedText;
import dev.llano.internal.text.FigureRules;
import dev.llano.internal.text.Numerals;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes a translation hold the figures of its source, each character for character, and no others.
 * A model only chooses where they go: whatever it wrote for one gives way to the source's own.
 */
final class Figures {
  private static final String SIGN = "(?:(?<![\\p{L}\\d%).\\uFFFC])[-–+])?";
  private static final String POINT = "(?:(?<![^ ($€£-])\\.)?";

  /** A number, time, date, fraction or range, with the signs that open it. */
  private static final Pattern FIGURE =
      Pattern.compile("(" + SIGN + "(?:[$€£#] ?-?)?" + POINT + ")(\\d++(?:[.,:/-]\\d++){0,12})");

  private static final Pattern STRAY = Pattern.compile(Numerals.NUMERAL + "|[¼-¾⅐-⅞]");
  private static final String STARTS = "(?<!\\d|\\d[.,:/])";
  private static final String ENDS = "(?![.,:/]?\\d)";

  /** What a model may have made of the signs that open a figure. */
  private static final Pattern WRITTEN_SIGN =
      Pattern.compile("(?:[-–+] ?|\\b(?:minus|negative) )?(?:[$€£] ?-?)?" + POINT + "$");

  private static final Pattern WRITTEN_CURRENCY =
      Pattern.compile(SIGN + "(?:[$€£#] ?-?|\\b(?:No\\.|number) )?" + POINT + "$");
  private static final Pattern WRITTEN_BARE = Pattern.compile(SIGN + "([$€£#] ?)?" + POINT + "$");
  private static final Pattern TIME = Pattern.compile("([01]?\\d|2[0-3])(?:[:.]([0-5]\\d))?");
  private static final Pattern HALF = Pattern.compile("(?i)\\bhalf\\b");
  private static final Pattern SYMBOL = Pattern.compile("\\b(?:[ck]?m[23]|(?:C?O|H)2)$");
  private static final char CLAIMED = '\0';

  private static final List<String> NAMES =
      List.of(
          ("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
                  + " fifteen sixteen seventeen eighteen nineteen twenty twenty-one")
              .split(" "));
  private static final List<String> ORDINAL_NAMES =
      List.of(
          ("zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
                  + " thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"
                  + " twentieth twenty-first")
              .split(" "));

  private record Figure(Span span, String signs, String digits) {}

  private final FigureRules rules;
  private final String source;
  private final AlignedText target;
  private final List<String> faults;

  /** The target, with the figures that are accounted for blanked out. */
  private final StringBuilder rest;

  private Figures(FigureRules rules, String source, AlignedText target, List<String> faults) {
    this.rules = rules;
    this.source = source;
    this.target = target;
    this.faults = faults;
    this.rest = new StringBuilder(target.toString());
  }

  /** The figures of a text with their signs. */
  static List<Span> in(CharSequence text) {
    return Span.matches(FIGURE, text);
  }

  /**
   * Puts back the figures that a translation respaced, spelt out or altered, and removes those that
   * it made up.
   *
   * @return the figures of {@code source} that are still missing
   */
  static List<Span> restore(
      FigureRules rules, String source, AlignedText target, List<String> faults) {
    return new Figures(rules, source, target, faults).restore();
  }

  private List<Span> restore() {
    List<Figure> missing = new ArrayList<>();
    FIGURE
        .matcher(source)
        .results()
        .forEach(
            it ->
                missing.add(new Figure(new Span(it.start(), it.end()), it.group(1), it.group(2))));
    // The longest go first, so that "2" does not claim a part of "1 / 2".
    missing.sort(Comparator.comparingInt((Figure it) -> -it.digits().length()));
    List<Figure> all = List.copyOf(missing);
    for (int length : all.stream().mapToInt(it -> it.digits().length()).distinct().toArray()) {
      for (Function<Figure, String> form :
          List.<Function<Figure, String>>of(this::signed, Figures::exact, Figures::loose)) {
        for (Figure figure : all) {
          if (figure.digits().length() == length
              && missing.contains(figure)
              && claim(figure, form.apply(figure), all)) {
            missing.remove(figure);
          }
        }
      }
    }
    missing.sort(Comparator.comparingInt(it -> it.span().start()));
    for (Figure figure : List.copyOf(missing)) {
      if (keepClock(figure)
          || Dates.spelt(figure.digits()).filter(form -> claim(figure, form, all)).isPresent()
          || respell(figure)) {
        missing.remove(figure);
      }
    }
    replaceStrays(missing);
    return missing.stream().map(Figure::span).toList();
  }

  /** Tells "-5" from "5" and "$5" where a sentence has more than one of them. */
  private String signed(Figure figure) {
    String signs = figure.signs().strip();
    return signs.isEmpty()
        ? "(?<![-–+$€£#]|[$€£#] )" + exact(figure)
        : "(?<=" + Pattern.quote(signs) + " ?)" + exact(figure);
  }

  private static String exact(Figure figure) {
    return Pattern.quote(figure.digits());
  }

  /** The same digits, however they are parted. */
  private static String loose(Figure figure) {
    return figure
        .digits()
        .replaceAll("(?<=\\d)(?=\\d)", "_")
        .replaceAll("[.,:/]", "~")
        .replace("-", "(?:~| to | and )")
        .replace("~", " ?[-–.,:/]? ?")
        .replace("_", "[.,]?");
  }

  private boolean claim(Figure figure, String form, List<Figure> all) {
    Matcher found = Pattern.compile(STARTS + form + ENDS).matcher(target.toString());
    while (found.find()) {
      String written = rest.substring(found.start(), found.end());
      boolean anothers =
          !written.equals(figure.digits())
              && all.stream().anyMatch(other -> other.digits().equals(written));
      if (written.indexOf(CLAIMED) < 0 && !anothers) {
        boolean colon = isClock(figure) && written.equals(figure.digits().replace('.', ':'));
        write(figure, new Span(found.start(), found.end()), colon ? written : figure.digits());
        return true;
      }
    }
    return false;
  }

  /** Writes a figure and its signs over a range and the signs that open it. */
  private void write(Figure figure, Span span, String digits) {
    String signs = figure.signs();
    boolean signed = signs.matches("[-–+].*");
    Pattern written = signed ? WRITTEN_SIGN : signs.isEmpty() ? WRITTEN_BARE : WRITTEN_CURRENCY;
    Matcher opening =
        written
            .matcher(rest.toString().replace(CLAIMED, '0'))
            .region(Math.max(0, span.start() - 16), span.start())
            .useTransparentBounds(true);
    int start = opening.find() ? opening.start() : span.start();
    if (signs.isEmpty() && start < span.start()) {
      // "€5" may stand for "5 euros", which is for Quantities to judge.
      boolean minus = "-–".indexOf(rest.charAt(start)) >= 0;
      String currency = opening.group(1) == null ? "" : opening.group(1).strip();
      currency = currency.equals("#") && !rules.saysNumber(source) ? "" : currency;
      boolean dash = source.startsWith("- ", figure.span().start() - 2);
      signs = (!minus ? "" : dash ? "- " : rules.saysMinus(source) ? "-" : "") + currency;
    }
    boolean glued = signed && start > 0 && " ([\"=,".indexOf(target.charAt(start - 1)) < 0;
    replace(new Span(start, span.end()), (glued ? " " : "") + signs + digits, span.start());
  }

  private void replace(Span span, String text, int linkedAs) {
    if (!span.of(target).equals(text)) {
      target.replace(span.start(), span.end(), text, target.origin(linkedAs));
    }
    rest.replace(span.start(), span.end(), String.valueOf(CLAIMED).repeat(text.length()));
  }

  private boolean isClock(Figure figure) {
    return figure.signs().isEmpty()
        && TIME.matcher(figure.digits()).matches()
        && (figure.digits().contains(":")
            || rules.leadsTime(source.substring(0, figure.span().start())));
  }

  /** Accepts the same time of day in other figures: "16:30" as "4:30 p.m.", "las 9" as "9:00". */
  private boolean keepClock(Figure figure) {
    Matcher time = TIME.matcher(figure.digits());
    if (!isClock(figure) || !time.matches()) {
      return false;
    }
    int hour = Integer.parseInt(time.group(1));
    String minutes =
        time.group(2) == null || time.group(2).equals("00") ? "(?::00)?" : ":" + time.group(2);
    String afternoon = hour > 12 ? "|" + (hour - 12) + minutes + "(?= ?(?i:p\\.?m\\b))" : "";
    return keep(
        Pattern.compile(STARTS + "(?<![-$€£#.])(?:" + hour + minutes + afternoon + ")" + ENDS));
  }

  private boolean keep(Pattern equivalent) {
    Matcher found = equivalent.matcher(target.toString());
    while (found.find()) {
      if (rest.substring(found.start(), found.end()).indexOf(CLAIMED) < 0) {
        replace(new Span(found.start(), found.end()), found.group(), found.start());
        return true;
      }
    }
    return false;
  }

  private boolean respell(Figure figure) {
    if (figure.digits().equals("1/2") && figure.signs().isEmpty()) {
      return keep(HALF);
    }
    if (!figure.digits().matches("\\d{1,2}") || Integer.parseInt(figure.digits()) >= NAMES.size()) {
      return false;
    }
    int value = Integer.parseInt(figure.digits());
    Matcher name =
        Pattern.compile(
                "(?i)(?<![\\p{L}\\d\\x00-]|[\\d\\x00][.,:/])(?:%s|%s)(?![\\p{L}\\x00]|[.,:/]?[\\d\\x00]|-(?:%s)\\b)"
                    .formatted(NAMES.get(value), ORDINAL_NAMES.get(value), String.join("|", NAMES)))
            .matcher(rest.toString());
    if (!name.find()) {
      return false;
    }
    boolean cardinal = NAMES.contains(name.group().toLowerCase(Locale.ROOT));
    String ending = cardinal ? "" : EnglishWords.ordinalEnding(figure.digits());
    write(figure, new Span(name.start(), name.end()), figure.digits() + ending);
    return true;
  }

  /**
   * A figure that the source lacks gives its place to a missing one, or else is removed. Where
   * numbers in words cannot be read, it may be one of those, and stays.
   */
  private void replaceStrays(List<Figure> missing) {
    List<Span> strays = new ArrayList<>(Span.matches(STRAY, rest));
    if (strays.isEmpty()) {
      return;
    }
    Optional<Predicate<String>> spelt = rules.spelt(source);
    strays.removeIf(
        span -> isInSymbol(span) || isGrounded(span.of(rest), spelt.orElse(unused -> false)));
    for (int i = strays.size() - 1; i >= 0; i--) {
      Span stray = strays.get(i);
      if (i < missing.size()) {
        Figure figure = missing.remove(i);
        faults.add(
            "The model wrote %s for %s; the figure was put back"
                .formatted(stray.of(target), figure.span().of(source)));
        write(figure, stray, figure.digits());
      } else if (spelt.isPresent()) {
        faults.add(Numerals.added(stray.of(target)));
        Span whole = withSigns(stray);
        int length = target.length();
        Numerals.cut(target, whole);
        // Only what precedes the cut is read from here on.
        rest.setLength(Math.max(0, whole.end() - (length - target.length())));
      }
    }
  }

  private Span withSigns(Span stray) {
    Matcher opening =
        WRITTEN_BARE
            .matcher(target.toString())
            .region(Math.max(0, stray.start() - 4), stray.start())
            .useTransparentBounds(true);
    int start = opening.find() ? opening.start() : stray.start();
    boolean percent = stray.end() < target.length() && target.charAt(stray.end()) == '%';
    return new Span(start, stray.end() + (percent ? 1 : 0));
  }

  private boolean isGrounded(String stray, Predicate<String> spelt) {
    return Character.isDigit(stray.charAt(0)) ? spelt.test(stray) : source.contains(stray);
  }

  /** The digit of "CO2" or "m2" is no figure. */
  private boolean isInSymbol(Span stray) {
    return stray.length() == 1
        && SYMBOL
            .matcher(rest)
            .region(Math.max(0, stray.start() - 3), stray.end())
            .useTransparentBounds(true)
            .find();
  }
}
