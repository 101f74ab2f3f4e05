package dev.llano.io;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.Range;
import org.jsoup.parser.Parser;

/** The places where a page declares its encoding. */
public final class HtmlCharset {
  private static final String NAME = "\\s*+=\\s*+[\"']?([\\w.:-]++)";
  private static final Pattern IN_PROLOG =
      Pattern.compile("\\s*+<\\?xml\\s[^<>]{0,200}?encoding" + NAME);
  private static final Pattern IN_CONTENT = Pattern.compile("(?i)charset" + NAME);
  private static final Pattern ALONE = Pattern.compile("([\\w.:-]++)");

  private final String html;

  /** Each has the name of an encoding as its group 1. */
  private final List<MatchResult> names = new ArrayList<>();

  /** Where a declaration would go; -1 in a fragment. */
  private final int headStart;

  /** Reads a page, or the start of one. */
  public HtmlCharset(String html) {
    this.html = html;
    Document page = Parser.htmlParser().setTrackPosition(true).parseInput(html, "");
    for (Element meta : page.select("meta")) {
      if (meta.hasAttr("charset")) {
        find(meta, "charset", ALONE);
      } else if (meta.attr("http-equiv").equalsIgnoreCase("content-type")) {
        find(meta, "content", IN_CONTENT);
      }
    }
    Matcher prolog = IN_PROLOG.matcher(html);
    if (prolog.lookingAt()) {
      names.add(prolog.toMatchResult());
    }
    headStart =
        Stream.concat(page.select("html, head").stream(), Stream.ofNullable(page.documentType()))
            .map(Node::sourceRange)
            .filter(range -> range.endPos() > range.startPos())
            .mapToInt(Range::endPos)
            .max()
            .orElse(-1);
  }

  /** The name of the encoding, from the declaration that a browser would follow. */
  public Optional<String> declared() {
    return names.stream().findFirst().map(name -> name.group(1));
  }

  /**
   * Returns the page as it is to be saved in UTF-8. Its declarations are corrected, and it gains
   * one if the way its source was saved told a browser what the new bytes would not.
   *
   * @param marked whether the source had a byte order mark
   * @param wasUtf8 whether the source had letters beyond ASCII, in UTF-8
   */
  public String inUtf8(boolean marked, boolean wasUtf8) {
    StringBuilder page = new StringBuilder(html);
    names.stream()
        .filter(name -> !name.group(1).equalsIgnoreCase("utf-8"))
        .sorted(Comparator.<MatchResult>comparingInt(MatchResult::start).reversed())
        .forEach(name -> page.replace(name.start(1), name.end(1), "utf-8"));
    if (names.isEmpty() && headStart < 0) {
      page.insert(0, marked && !html.startsWith("\uFEFF") ? "\uFEFF" : "");
    } else if (names.isEmpty()
        && (marked || !(wasUtf8 || CharMatcher.ascii().matchesAllOf(html)))) {
      page.insert(headStart, "<meta charset=\"utf-8\"/>");
    }
    return page.toString();
  }

  private void find(Element meta, String attribute, Pattern name) {
    Range value = meta.attributes().sourceRange(attribute).valueRange();
    if (value.isTracked()) {
      Matcher found = name.matcher(html).region(value.startPos(), value.endPos());
      if (found.find()) {
        names.add(found.toMatchResult());
      }
    }
  }
}
