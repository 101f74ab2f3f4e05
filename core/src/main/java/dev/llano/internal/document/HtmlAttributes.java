package dev.llano.internal.document;

import com.google.common.base.CharMatcher;
import com.google.common.html.HtmlEscapers;
import dev.llano.internal.document.Layout.Addition;
import dev.llano.internal.document.Layout.Region;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Span;
import dev.llano.internal.text.WordLists;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Range;

/** Finds the attributes that people read, and keeps what a form submits as it was. */
final class HtmlAttributes {
  private static final Set<String> PROSE =
      WordLists.set(
          "abbr alt aria-description aria-label aria-placeholder aria-roledescription"
              + " aria-valuetext label placeholder title");
  private static final Pattern PROSE_META =
      Pattern.compile("(?i)(?:og:|twitter:)?(?:description|title)");

  /** Without quotes these are a fault, and most likely a template's. */
  private static final CharMatcher NEEDS_QUOTES = CharMatcher.anyOf("\"'<=`{");

  private static final CharMatcher SPACE = CharMatcher.anyOf(" \t\n\f\r");

  private HtmlAttributes() {}

  /** Reads an element whose positions count from {@code offset} of the document. */
  static void read(
      Element element, LanguageRules language, String document, int offset, Layout layout) {
    for (Attribute attribute : element.attributes()) {
      Range range = attribute.sourceRange().valueRange();
      Span value = new Span(range.startPos(), range.endPos()).plus(offset);
      if (!range.isTracked() || value.start() == 0 || value.length() <= 0) {
        continue;
      }
      boolean quoted = "\"'".indexOf(document.charAt(value.start() - 1)) >= 0;
      if (attribute.getKey().matches("(?:xml:)?lang") && language.isNamedBy(attribute.getValue())) {
        layout.replacements.put(value, "en");
      } else if (isProse(element, attribute.getKey())
          && (quoted || NEEDS_QUOTES.matchesNoneOf(value.of(document)))) {
        PassageBuilder builder = new PassageBuilder(document, Syntax.ATTRIBUTE);
        Entities.ATTRIBUTE.read(builder, document, value.start(), value.end());
        layout.insets.add(new Region(value, builder.finish(), quoted ? "" : "\""));
      }
    }
  }

  /** An option without a value submits its text, so the source becomes its value. */
  static void keepValue(Element option, Span whole, Layout layout) {
    if (!option.hasAttr("value")) {
      String value = SPACE.trimAndCollapseFrom(option.wholeText(), ' ');
      Span content = new Span(whole.start() + length(option.sourceRange()), whole.end());
      layout.additions.add(
          new Addition(
              content,
              whole.start() + "<option".length(),
              " value=\"" + HtmlEscapers.htmlEscaper().escape(value) + "\""));
    }
  }

  private static int length(Range range) {
    return range.endPos() - range.startPos();
  }

  private static boolean isProse(Element element, String key) {
    return switch (key) {
      case "content" ->
          PROSE_META.matcher(element.attr("name")).matches()
              || PROSE_META.matcher(element.attr("property")).matches();
      // A submit button that has a name sends its caption to the server.
      case "value" ->
          element.normalName().equals("input")
              && (element.attr("type").matches("(?i)button|reset")
                  || (element.attr("type").equalsIgnoreCase("submit")
                      && element.attr("name").isEmpty()));
      default -> PROSE.contains(key);
    };
  }
}
