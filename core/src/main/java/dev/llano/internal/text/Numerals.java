package dev.llano.internal.text;

import java.util.List;
import java.util.regex.Pattern;

/** Finds and removes figures, in any language. */
public final class Numerals {
  /** A number, a time or a fraction, without its signs. */
  public static final Pattern NUMERAL = Pattern.compile("\\d++(?:[.,:/]\\d++){0,12}");

  private static final Pattern LETTER = Pattern.compile("[\\p{L}&&[^ºª]]");

  /** The same in most languages, so that a figure with no more than these needs no model. */
  private static final Pattern SYMBOL =
      Pattern.compile(
          "(?:(?<=[\\d$€£])|(?<=[\\d$€£] ))(?:%1$s|[kmc]?[gm]|m[lL]|kWh|[KMGT]B|[°º] ?[CF])(?!\\p{L})|(?<!\\p{L})(?:%1$s|US)(?= ?[\\d$€£])"
              .formatted("USD|EUR|GBP|MXN|ARS|COP|CLP|PEN|UYU|CAD|BRL|CHF|JPY"));

  private Numerals() {}

  /** The figures of a text without their signs; a range is two. */
  public static List<Span> in(CharSequence text) {
    return Span.matches(NUMERAL, text);
  }

  public static String added(String what) {
    return "The model added \"%s\", which the source lacks; it was removed".formatted(what);
  }

  /** Removes a range and a space beside it, and keeps apart what it stood between. */
  public static void cut(AlignedText text, Span span) {
    Span core = span.trimmed(text);
    boolean spaceBefore = core.start() > 0 && text.charAt(core.start() - 1) == ' ';
    char next = core.end() < text.length() ? text.charAt(core.end()) : ' ';
    boolean digitNext =
        core.end() + 1 < text.length() && Character.isDigit(text.charAt(core.end() + 1));
    if (Character.isLetterOrDigit(next) || (next != ' ' && digitNext)) {
      boolean apart = core.start() == 0 || " (-".indexOf(text.charAt(core.start() - 1)) >= 0;
      text.replace(new Span(core.start(), core.end()), apart ? "" : " ");
    } else if (spaceBefore) {
      text.replace(new Span(core.start() - 1, core.end()), "");
    } else {
      boolean opening = core.start() == 0 && core.end() < text.length() && next == ' ';
      text.replace(new Span(core.start(), core.end() + (opening ? 1 : 0)), "");
    }
  }

  public static boolean hasLetters(CharSequence text) {
    return LETTER.matcher(text).find();
  }

  /** Whether a text has any letters but the symbols beside its figures. */
  public static boolean hasWords(CharSequence text) {
    return hasLetters(SYMBOL.matcher(text).replaceAll(""));
  }
}
