package dev.llano.internal.document;

import static org.jsoup.nodes.Entities.findPrefix;
import static org.jsoup.nodes.Entities.isNamedEntity;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** Reads text that may hold HTML character references, by the rules of where it stands. */
enum Entities {
  /** Numbers and the oldest names need no semicolon, even inside a word. */
  TEXT,
  /** As in text, but not before a letter, a digit or "=", which may be a query string's. */
  ATTRIBUTE,
  /** Every reference needs its semicolon. */
  MARKDOWN;

  private static final Pattern REFERENCE =
      Pattern.compile("&(?:([A-Za-z][A-Za-z0-9]{1,31})|#[0-9]{1,8}|#[xX]\\p{XDigit}{1,6})(;)?");

  void read(PassageBuilder builder, String document, int from, int to) {
    int start = from;
    for (Matcher found = REFERENCE.matcher(document).region(from, to); found.find(); ) {
      int end = end(found, document);
      String written = document.substring(found.start(), end);
      String decoded = Parser.unescapeEntities(written, false);
      if (!decoded.equals(written)) {
        builder.text(start, found.start());
        builder.escape(found.start(), end, decoded);
        start = end;
      }
    }
    builder.text(start, to);
  }

  /** Where a reference ends: at its start if it is none. */
  private int end(Matcher found, String document) {
    String name = found.group(1);
    boolean closed = found.group(2) != null;
    if (name == null ? closed || this != MARKDOWN : closed && isNamedEntity(name)) {
      return found.end();
    }
    if (name == null || this == MARKDOWN) {
      return found.start();
    }
    int end = found.start(1) + findPrefix(name).length();
    boolean runsOn = end < found.end(1) || document.startsWith("=", end);
    return this == ATTRIBUTE && runsOn ? found.start() : end;
  }
}
