package dev.llano.internal.text;

import dev.llano.internal.lexicon.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes Spanish figures the English way, and sees that a translation keeps their digits. */
final class Numbers {
  private static final Pattern FIGURE = Pattern.compile("\\d++(?:[.,:]\\d++){0,12}");
  private static final Pattern SPANISH =
      Pattern.compile("[1-9]\\d{0,2}(?:\\.\\d{3}){1,6}(?:,\\d+)?|\\d+,\\d+");
  private static final Pattern ENGLISH_THOUSANDS =
      Pattern.compile("[1-9]\\d{0,2}(?:,\\d{3}){1,6}(?:\\.\\d+)?");
  private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern POINT_DECIMAL = Pattern.compile("\\d+\\.(?:\\d{1,2}|\\d{4,})");
  private static final Pattern IP_ADDRESS =
      Pattern.compile("(?:[12]?\\d?\\d)(?:\\.(?:1\\d\\d|2[0-4]\\d|25[0-5])){3}");
  private static final Pattern SPACED_THOUSANDS =
      Pattern.compile(
          "(?<![\\p{L}\\d.,:/+-]|\\d )(?:[1-9]\\d{0,2} \\d\\d0|[1-9]\\d?(?: \\d{3}){2}"
              + "|[1-9]\\d{0,2}(?: \\d{3}){1,3} 000)(?! ?\\d)");
  private static final Pattern ORDINAL =
      Pattern.compile("(?<![\\d.,])(\\d{1,4})\\.?(?:[ºª]|er(?= ))(?![\\p{L}\\d])");
  private static final Pattern DEGREES =
      Pattern.compile("º(?= ?[CF](?!\\p{L})|[NSEO](?!\\p{L})|\\d)(?<![Nn]º|[Nn]\\.º)");
  private static final Pattern NUMBER_SIGN =
      Pattern.compile("(?<!\\p{L})[Nn]\\.?[º°]\\.? ?(?=\\d)");

  /** Models misread Roman numerals, and English does not count centuries in them. */
  private static final Pattern CENTURY =
      Pattern.compile(
          "(?=[XVI])(?<=\\b[Ss]iglos? (?:[XVI]{1,5}(?:, | y | al | y el |-)){0,1})"
              + "X{0,2}(?:IX|IV|V?I{0,3})(?![\\p{L}\\d])");

  private static final Pattern SPACED_PERCENT = Pattern.compile("(?<=\\d) %");
  private static final Pattern TEMPERATURE_OR_ANGLE =
      Pattern.compile("(?i)temperatura|fiebre|horno|ángulo|grados|gir[aeo]|calor");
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

  private Numbers() {}

  /** Rewrites separators and ordinals, and warns of a figure that can be read in two ways. */
  static void anglicize(AlignedText text, List<String> warnings) {
    List<String> figures = figures(text);
    boolean commaDecimals =
        figures.stream().anyMatch(f -> SPANISH.matcher(f).matches() && !isAmbiguous(f));
    boolean commaThousands =
        figures.stream().anyMatch(f -> ENGLISH_THOUSANDS.matcher(f).matches() && !isAmbiguous(f));
    boolean pointDecimals = figures.stream().anyMatch(f -> POINT_DECIMAL.matcher(f).matches());
    boolean pointThousands = figures.stream().anyMatch(f -> isAmbiguous(f) && f.contains("."));
    text.replaceAll(
        FIGURE,
        match -> {
          String figure = match.group();
          if (!SPANISH.matcher(figure).matches() || IP_ADDRESS.matcher(figure).matches()) {
            return figure;
          }
          if (!isAmbiguous(figure) || commaDecimals) {
            return swapSeparators(figure);
          }
          if (figure.contains(".")) {
            return commaThousands ? figure : swapSeparators(figure);
          }
          if (commaThousands || pointDecimals || figure.endsWith(",000")) {
            return figure;
          }
          // Spain's three decimals, or Mexico's thousands? Decimals seldom end in zero.
          String read = figure.endsWith("0") && !pointThousands ? figure : swapSeparators(figure);
          warnings.add(
              "\"%s\" can be a decimal or thousands; it was read as %s"
                  .formatted(figure, read.equals(figure) ? "thousands" : "the decimal " + read));
          return read;
        });
    text.replaceAll(SPACED_THOUSANDS, match -> match.group().replace(' ', ','));
    text.replaceAll(CENTURY, match -> ordinal(arabic(match.group())));
    text.replaceAll(NUMBER_SIGN, match -> "No. ");
    text.replaceAll(DEGREES, match -> "°");
    boolean degrees = TEMPERATURE_OR_ANGLE.matcher(text).find();
    text.replaceAll(
        ORDINAL,
        match ->
            degrees && match.group().equals(match.group(1) + "º")
                ? match.group(1) + "°"
                : ordinal(match.group(1)));
    text.replaceAll(SPACED_PERCENT, match -> "%");
  }

  static List<Span> find(CharSequence text) {
    return Span.matches(FIGURE, text);
  }

  static List<String> figures(CharSequence text) {
    return find(text).stream().map(span -> span.of(text)).toList();
  }

  /**
   * Puts back the figures that a translation spelt out or altered.
   *
   * @return the figures of {@code source} that are still missing
   */
  static List<Span> restore(CharSequence source, AlignedText target, List<String> faults) {
    List<Span> strays = new ArrayList<>(find(target));
    List<Span> missing = new ArrayList<>();
    for (Span figure : find(source)) {
      String value = value(figure.of(source));
      strays.stream()
          .filter(span -> value(span.of(target)).equals(value))
          .findFirst()
          .ifPresentOrElse(strays::remove, () -> missing.add(figure));
    }
    if (missing.size() == strays.size()) {
      for (int i = missing.size() - 1; i >= 0; i--) {
        String figure = missing.get(i).of(source);
        faults.add(
            "The model wrote %s for %s; the figure was put back"
                .formatted(strays.get(i).of(target), figure));
        target.replace(strays.get(i), figure);
      }
      return List.of();
    }
    missing.removeIf(figure -> respell(figure.of(source), target));
    return missing;
  }

  private static boolean respell(String figure, AlignedText target) {
    if (!figure.matches("\\d{1,2}") || Integer.parseInt(figure) >= NAMES.size()) {
      return false;
    }
    int value = Integer.parseInt(figure);
    String names = NAMES.get(value) + "|" + ORDINAL_NAMES.get(value);
    Matcher name =
        Pattern.compile("(?i)(?<![\\p{L}-])(?:" + names + ")(?!\\p{L})").matcher(target.toString());
    if (!name.find()) {
      return false;
    }
    boolean cardinal = NAMES.contains(name.group().toLowerCase(Locale.ROOT));
    target.replace(new Span(name.start(), name.end()), cardinal ? figure : ordinal(figure));
    return true;
  }

  /** What has to stay the same: thousands may be grouped, and a time may take a colon. */
  private static String value(String figure) {
    return ENGLISH_THOUSANDS.matcher(figure).matches()
        ? figure.replace(",", "")
        : figure.replace(':', '.');
  }

  private static boolean isAmbiguous(String figure) {
    return AMBIGUOUS.matcher(figure).matches();
  }

  private static String swapSeparators(String figure) {
    return figure.replace('.', ' ').replace(',', '.').replace(' ', ',');
  }

  private static String arabic(String roman) {
    int value = roman.chars().map(c -> c == 'X' ? 10 : c == 'V' ? 5 : 1).sum();
    return String.valueOf(roman.endsWith("IX") || roman.endsWith("IV") ? value - 2 : value);
  }

  private static String ordinal(String digits) {
    return digits + Words.ordinalEnding(digits);
  }
}
