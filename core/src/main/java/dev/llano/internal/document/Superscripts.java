package dev.llano.internal.document;

import dev.llano.internal.text.Span;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the raised ending of an ordinal, or of "n.º", as the letters that plain text has. */
final class Superscripts {
  private static final Pattern ENDING =
      Pattern.compile(
          "(?i)(?:(?<=(?<![\\p{L}\\d.,])\\d{1,3}\\.?)|(?<=(?<!\\p{L})n\\.?)(?=<sup>[oº]<))"
              + "<sup(?: [^<>]{0,200})?>(er|(?:e?r|[dtmvn])?[oa]|[ºª]|&ord[mf];)</sup>");

  /** An element, and what it reads as. */
  record Ending(Span span, String text) {}

  private Superscripts() {}

  /** The ending whose tag starts at an index, if there is one. */
  static Optional<Ending> at(String document, int index) {
    Matcher found =
        ENDING.matcher(document).region(index, document.length()).useTransparentBounds(true);
    if (!found.lookingAt()) {
      return Optional.empty();
    }
    String letters = found.group(1);
    String text =
        letters.equalsIgnoreCase("er") ? "er" : letters.matches("(?i).*(?:[aª]|f;)") ? "ª" : "º";
    return Optional.of(new Ending(new Span(index, found.end()), text));
  }
}
