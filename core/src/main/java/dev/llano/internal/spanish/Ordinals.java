package dev.llano.internal.spanish;

import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.text.AlignedText;
import java.util.regex.Pattern;

/** Writes Spanish ordinals, centuries, degrees and spaced thousands the English way. */
final class Ordinals {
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

  private Ordinals() {}

  static void anglicize(AlignedText text) {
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

  private static String arabic(String roman) {
    int value = roman.chars().map(c -> c == 'X' ? 10 : c == 'V' ? 5 : 1).sum();
    return String.valueOf(roman.endsWith("IX") || roman.endsWith("IV") ? value - 2 : value);
  }

  private static String ordinal(String digits) {
    return digits + EnglishWords.ordinalEnding(digits);
  }
}
