package dev.llano.internal.format;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** Reads text that may hold HTML character references. */
final class Entities {
  private static final Pattern REFERENCE =
      Pattern.compile("&(?:[A-Za-z][A-Za-z0-9]{1,31}|#[0-9]{1,8}|#[xX]\\p{XDigit}{1,6});?");

  private Entities() {}

  static void read(PassageBuilder builder, String document, int from, int to) {
    int start = from;
    for (Matcher found = REFERENCE.matcher(document).region(from, to); found.find(); ) {
      String decoded = Parser.unescapeEntities(found.group(), true);
      if (!decoded.equals(found.group())) {
        builder.text(start, found.start());
        builder.escape(found.start(), found.end(), decoded);
        start = found.end();
      }
    }
    builder.text(start, to);
  }
}
