package dev.llano.internal.document;

import dev.llano.internal.text.Span;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A tag in the text of a cue: HTML's, a time of WebVTT, or one in braces, as SubRip, MicroDVD and
 * SubStation write them.
 *
 * @param name what pairs it with its partner; empty if it stands alone
 */
record CueTag(Span span, String name, boolean closes, boolean time) {
  private static final Pattern PATTERN =
      Pattern.compile(
          "(?i)<(/?)([a-z]++)[^<>]{0,200}+>|\\{(/?)([bius])\\}|\\{\\\\([bius])([01])\\}"
              + "|(<[\\d:.]{5,14}>)|\\{(?:\\\\|[a-z]:)[^{}]{0,200}+\\}");

  /** The tags in a range of a document. */
  static List<CueTag> in(String document, Span range) {
    return PATTERN
        .matcher(document)
        .region(range.start(), range.end())
        .results()
        .map(CueTag::of)
        .toList();
  }

  /** A line's words alone. */
  static String strip(String line) {
    return PATTERN.matcher(line).replaceAll("").replace("\\h", " ");
  }

  private static CueTag of(MatchResult tag) {
    String name =
        tag.group(2) != null
            ? tag.group(2)
            : tag.group(4) != null
                ? "{" + tag.group(4)
                : tag.group(5) != null ? "\\" + tag.group(5) : "";
    return new CueTag(
        new Span(tag.start(), tag.end()),
        name.toLowerCase(Locale.ROOT),
        "/".equals(tag.group(1)) || "/".equals(tag.group(3)) || "0".equals(tag.group(6)),
        tag.group(7) != null);
  }

  boolean isClosedBy(CueTag other) {
    return !closes && other.closes && name.equals(other.name);
  }
}
