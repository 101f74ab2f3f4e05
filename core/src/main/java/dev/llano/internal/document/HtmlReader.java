package dev.llano.internal.document;

import dev.llano.internal.document.Passage.Gap;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.Range;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;

/**
 * Reads HTML. The parser only says where things are: the document is never serialised again, so all
 * but the translated text comes back byte for byte, faults included.
 */
final class HtmlReader {
  private static final Pattern MENU_GAP =
      Pattern.compile("(?:[\\s|·•/»›>]|&gt;|&nbsp;|&raquo;){0,200}+");
  private static final Pattern STRAY_TAG = Pattern.compile("</?[A-Za-z][^<>]*+>|<!\\[CDATA\\[|]]>");

  private enum Type {
    TEXT,
    OBJECT,
    ENDING,
    OPEN,
    CLOSE,
    MARK,
    BREAK,
    BOUNDARY
  }

  /** {@code name} is that of a tag, or what an ending reads as. */
  private record Event(Type type, Span span, String name) {}

  private final String document;
  private final LanguageRules language;
  private final Span part;
  private final BitSet refused;
  private final Layout layout;
  private final List<Event> events = new ArrayList<>();

  private HtmlReader(
      String document, LanguageRules language, Span part, BitSet refused, Layout layout) {
    this.document = document;
    this.language = language;
    this.part = part;
    this.refused = refused;
    this.layout = layout;
  }

  /** Reads the HTML in one part of a document. */
  static Layout read(String document, LanguageRules language, Span part) {
    Layout layout = new Layout();
    layout.passages.addAll(read(document, language, part, new BitSet(), layout));
    return layout;
  }

  /**
   * Returns the running text in one part of a document, and adds all else to a layout.
   *
   * @param refused the characters that elements outside the part keep from translation
   */
  static List<Passage> read(
      String document, LanguageRules language, Span part, BitSet refused, Layout layout) {
    HtmlReader reader = new HtmlReader(document, language, part, refused, layout);
    reader.children(parse(part.of(document)), true, 0);
    return reader.passages();
  }

  /** Returns the characters that lie in elements which are not to be translated. */
  static BitSet refused(String html, LanguageRules language) {
    BitSet refused = new BitSet();
    for (Element element : parse(html).getAllElements()) {
      boolean refuses =
          HtmlElements.refuses(element, language) || HtmlElements.isCode(element.normalName());
      Span whole = whole(element);
      if ((refuses || HtmlElements.consents(element)) && whole.start() >= 0 && whole.length() > 0) {
        refused.set(whole.start(), whole.end(), refuses);
      }
    }
    return refused;
  }

  private static Element parse(String html) {
    Limits.check(html.chars().filter(c -> c == '<').count(), Limits.MARKUP, "tags");
    return Parser.htmlParser().setTrackPosition(true).parseInput(html, "");
  }

  private void children(Element parent, boolean translate, int depth) {
    Limits.check(depth, Limits.DEPTH, "levels of nested markup");
    for (Node node : parent.childNodes()) {
      Range range = node.sourceRange();
      boolean written = range.isTracked() && range.endPos() > range.startPos();
      boolean allowed = translate && !(written && refused.get(part.start() + range.startPos()));
      if (node instanceof Element element) {
        element(element, allowed, depth + 1);
      } else if (node instanceof TextNode) {
        add(allowed ? Type.TEXT : Type.BOUNDARY, range, "");
      } else {
        add(Type.MARK, range, "");
      }
    }
  }

  private void element(Element element, boolean inherited, int depth) {
    String name = element.normalName();
    boolean refuses = HtmlElements.refuses(element, language);
    boolean translate = !refuses && (inherited || HtmlElements.consents(element));
    if (translate) {
      HtmlAttributes.read(element, language, document, part.start(), layout);
    }
    if (name.equals("option")) {
      HtmlAttributes.keepValue(element, whole(element).plus(part.start()), layout);
    }
    boolean inline = HtmlElements.isInline(element);
    Optional<Superscripts.Ending> ending =
        translate && name.equals("sup") && element.sourceRange().isTracked()
            ? Superscripts.at(document, part.start() + element.sourceRange().startPos())
            : Optional.empty();
    if (ending.isPresent()) {
      events.add(new Event(Type.ENDING, ending.get().span(), ending.get().text()));
    } else if (HtmlElements.UNTOUCHED.contains(name)
        || (name.equals("metadata") && HtmlElements.isSvg(element))) {
      addWhole(name.equals("script") || name.equals("style") ? Type.MARK : Type.BOUNDARY, element);
    } else if (HtmlElements.INLINE_CODE.contains(name)
        || (inline && refuses && element.stream().noneMatch(HtmlElements::consents))) {
      addWhole(Type.OBJECT, element);
    } else if (name.equals("svg")) {
      // To the sentence around it a drawing is an icon, whatever text it has of its own.
      addWhole(Type.MARK, element);
      HtmlReader drawing = new HtmlReader(document, language, part, refused, layout);
      drawing.children(element, translate, depth);
      layout.addInsets(drawing.passages());
    } else if (HtmlElements.isMark(element) || (inline && isEmptyCustom(element))) {
      addWhole(Type.MARK, element);
    } else if (name.equals("br")) {
      add(Type.BREAK, element.sourceRange(), name);
    } else {
      // Templates write <my-icon/>, which HTML leaves open.
      boolean lone = document.startsWith("/>", part.start() + element.sourceRange().endPos() - 2);
      Type opening = lone && name.contains("-") ? Type.MARK : Type.OPEN;
      add(inline ? opening : Type.BOUNDARY, element.sourceRange(), name);
      children(element, translate, depth);
      Range end = element.endSourceRange();
      if (end.startPos() >= element.sourceRange().endPos()) {
        add(inline ? Type.CLOSE : Type.BOUNDARY, end, name);
      } else if (!inline && end.endPos() > element.sourceRange().endPos()) {
        // The parser reports the end tag of a title as the whole element.
        int at = part.start() + end.endPos();
        events.add(new Event(Type.BOUNDARY, new Span(at, at), name));
      }
    }
  }

  private static boolean isEmptyCustom(Element element) {
    return element.childNodeSize() == 0 && element.normalName().contains("-");
  }

  private void add(Type type, Range range, String name) {
    if (range.isTracked() && (type == Type.BOUNDARY || range.endPos() > range.startPos())) {
      events.add(
          new Event(type, new Span(range.startPos(), range.endPos()).plus(part.start()), name));
    }
  }

  private void addWhole(Type type, Element element) {
    Span whole = whole(element);
    if (whole.start() >= 0 && whole.length() > 0) {
      events.add(new Event(type, whole.plus(part.start()), ""));
    }
  }

  private static Span whole(Element element) {
    int end = element.endSourceRange().endPos();
    // An element that was never closed reaches as far as its last descendant.
    for (Node last = element; last != null; last = last.lastChild()) {
      end = Math.max(end, last.sourceRange().endPos());
    }
    return new Span(element.sourceRange().startPos(), end);
  }

  private List<Passage> passages() {
    events.sort(
        Comparator.comparingInt((Event event) -> event.span().start())
            .thenComparing(event -> event.span().length() > 0));
    PassageBuilder builder = new PassageBuilder(document, Syntax.HTML);
    int done = part.start();
    for (int i = 0; i < events.size(); i++) {
      Event event = events.get(i);
      int start = Math.max(done, event.span().start());
      int end = Math.min(part.end(), event.span().end());
      if (end < start || (end == start && event.type() != Type.BOUNDARY)) {
        continue; // The parser repeats tags that were nested wrongly.
      }
      if (start > done) {
        builder.mark(done, start);
      }
      switch (event.type()) {
        case TEXT -> text(builder, start, end);
        case OBJECT -> builder.object(start, end);
        case ENDING -> builder.escape(start, end, event.name());
        case OPEN -> builder.open(event.name(), start, end);
        case CLOSE -> {
          builder.close(event.name(), start, end, null);
          if (startsNextItem(i)) {
            builder.end();
          }
        }
        case MARK -> builder.mark(start, end);
        case BREAK -> builder.lineBreak(start, end, runsOn(i) ? Gap.Kind.WRAP : Gap.Kind.STOP);
        case BOUNDARY -> builder.end();
      }
      done = end;
    }
    return builder.finish();
  }

  private void text(PassageBuilder builder, int from, int to) {
    int start = from;
    for (Matcher stray = STRAY_TAG.matcher(document).region(from, to); stray.find(); ) {
      Entities.TEXT.read(builder, document, start, stray.start());
      builder.mark(stray.start(), stray.end());
      start = stray.end();
    }
    Entities.TEXT.read(builder, document, start, to);
  }

  /**
   * Links or labels side by side, each with a capital, are a menu and not a sentence. So are
   * elements parted by a sign, or by nothing but their style.
   */
  private boolean startsNextItem(int close) {
    String name = events.get(close).name();
    boolean parted = isStyledApart(close);
    for (int i = close + 1; i < Math.min(events.size(), close + 3); i++) {
      Event event = events.get(i);
      if (event.type() != Type.TEXT) {
        return event.type() == Type.OPEN
            && (parted || (event.name().equals(name) && name.matches("a|label|.*-.*")))
            && !runsOn(i);
      }
      String gap = event.span().of(document);
      if (!MENU_GAP.matcher(gap).matches()) {
        break;
      }
      parted = !gap.replace("&nbsp;", "").replace("/", "").isBlank();
    }
    return false;
  }

  /** Whether two spans touch where no word could go on, as "Precio" and "12" do. */
  private boolean isStyledApart(int close) {
    if (close == 0
        || close + 2 >= events.size()
        || !events.get(close).name().equals("span")
        || events.get(close - 1).type() != Type.TEXT
        || events.get(close + 2).type() != Type.TEXT) {
      return false;
    }
    char last = document.charAt(events.get(close - 1).span().end() - 1);
    char first = document.charAt(events.get(close + 2).span().start());
    return Character.isUpperCase(first)
        ? Character.isLowerCase(last) || Character.isDigit(last) || "€%".indexOf(last) >= 0
        : Character.isDigit(first) && Character.isLowerCase(last);
  }

  /** Whether the text after an event starts in lower case. */
  private boolean runsOn(int index) {
    for (int i = index + 1; i < Math.min(events.size(), index + 8); i++) {
      Event event = events.get(i);
      String text = event.type() == Type.TEXT ? event.span().of(document).strip() : "";
      if (!text.isEmpty() || event.type() == Type.BREAK) {
        return Wrapping.startsInLowerCase(text) && !text.matches("(?s)\\S*(?:@|://|www\\.).*");
      }
    }
    return false;
  }
}
