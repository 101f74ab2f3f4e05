package dev.llano.internal.format;

import dev.llano.internal.format.Passage.Gap;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Word;
import dev.llano.internal.spanish.Language;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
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
  private static final Set<String> INLINE =
      names(
          "a abbr acronym b bdi bdo big cite data del dfn em font i ins label mark nobr q s small"
              + " span strike strong sub sup time u");
  private static final Set<String> INLINE_CODE = names("code kbd math samp tt var");
  private static final Set<String> UNTOUCHED =
      names("iframe noembed noframes plaintext pre script style textarea xmp listing");
  private static final Set<String> MARKS = names("img input svg wbr");
  private static final Set<String> PROSE_ATTRIBUTES =
      names("alt aria-label label placeholder title");
  private static final Pattern PROSE_META =
      Pattern.compile("(?i)(?:og:|twitter:)?(?:description|title)");
  private static final Pattern MENU_GAP =
      Pattern.compile("(?:[\\s|·•/»›>]|&gt;|&nbsp;|&raquo;){0,200}+");
  private static final Pattern STRAY_TAG = Pattern.compile("</?[A-Za-z][^<>]*+>|<!\\[CDATA\\[|]]>");

  private static final int LONGEST_PHRASE = 100;

  /** A word is Spanish alone if the corpus has it this many times as often in Spanish. */
  private static final long SPANISH_ALONE = 50;

  private enum Type {
    TEXT,
    OBJECT,
    OPEN,
    CLOSE,
    MARK,
    BREAK,
    BOUNDARY
  }

  private record Event(Type type, Span span, String name) {}

  private final String document;
  private final Span part;
  private final List<Event> events = new ArrayList<>();
  private final Map<Integer, Passage> attributes = new TreeMap<>();
  private final Map<Span, String> replacements = new TreeMap<>(Comparator.comparing(Span::start));

  private HtmlReader(String document, Span part) {
    this.document = document;
    this.part = part;
  }

  /** Reads the HTML in one part of a document. */
  static Layout read(String document, Span part) {
    String html = part.of(document);
    Limits.check(html.chars().filter(c -> c == '<').count(), Limits.MARKUP, "tags");
    Parser parser = Parser.htmlParser().setTrackPosition(true);
    HtmlReader reader = new HtmlReader(document, part);
    reader.children(parser.parseInput(html, ""), true, 0);
    return new Layout(
        reader.passages(), List.copyOf(reader.attributes.values()), reader.replacements, Set.of());
  }

  /** Whether a tag name is that of code, whose content is not translated. */
  static boolean isCode(String name) {
    return INLINE_CODE.contains(name) || UNTOUCHED.contains(name);
  }

  private void children(Element parent, boolean translate, int depth) {
    Limits.check(depth, Limits.DEPTH, "levels of nested markup");
    for (Node node : parent.childNodes()) {
      if (node instanceof Element element) {
        element(element, translate, depth + 1);
      } else if (node instanceof TextNode) {
        add(translate ? Type.TEXT : Type.BOUNDARY, node.sourceRange(), "");
      } else {
        add(Type.MARK, node.sourceRange(), "");
      }
    }
  }

  private void element(Element element, boolean inherited, int depth) {
    String name = element.normalName();
    String flag = element.attr("translate").toLowerCase(Locale.ROOT);
    boolean refused = flag.equals("no") || element.hasClass("notranslate") || isForeign(element);
    boolean translate = !refused && (inherited || flag.equals("yes"));
    if (translate) {
      attributes(element);
    }
    boolean inline = INLINE.contains(name) || (name.equals("button") && isInSentence(element));
    if (UNTOUCHED.contains(name)) {
      addWhole(name.equals("script") || name.equals("style") ? Type.MARK : Type.BOUNDARY, element);
    } else if (INLINE_CODE.contains(name)
        || (inline && refused && element.selectFirst("[translate=yes]") == null)) {
      addWhole(Type.OBJECT, element);
    } else if (MARKS.contains(name) || isDecoration(element)) {
      addWhole(Type.MARK, element);
    } else if (name.equals("br")) {
      add(Type.BREAK, element.sourceRange(), name);
    } else {
      add(inline ? Type.OPEN : Type.BOUNDARY, element.sourceRange(), name);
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

  /** Templates and editors leave lang="en" on Spanish, and any language on the page itself. */
  private static boolean isForeign(Element element) {
    String language = element.attr("lang");
    return !element.normalName().matches("html|body")
        && language.matches("(?i)(?!es\\b|spa\\b)[a-z]{2,3}(?:-.*)?")
        && element.selectFirst("[lang^=es]") == null
        && (!language.matches("(?i)eng?\\b.*") || isEnglishPhrase(element));
  }

  /** Longer text is left to be judged sentence by sentence, as text without a language is. */
  private static boolean isEnglishPhrase(Element element) {
    String text = element.text();
    if (text.isEmpty() || text.length() > LONGEST_PHRASE) {
      return false;
    }
    // The mark settles words that both languages have, such as "pie" and "come".
    Lexicon lexicon = Lexicon.shipped();
    return Word.in(text).stream()
            .filter(Word::isLetters)
            .map(Word::lower)
            .allMatch(w -> lexicon.spanishCount(w) <= SPANISH_ALONE * lexicon.englishCount(w))
        || (INLINE.contains(element.normalName()) && Language.of(text) != Language.SPANISH);
  }

  private static boolean isInSentence(Element element) {
    return element.nextSibling() instanceof TextNode text
        && Wrapping.startsInLowerCase(text.text());
  }

  /** A footnote number or an exponent. */
  private static boolean isDecoration(Element element) {
    return element.normalName().equals("sup") && !element.text().matches(".*\\p{L}{4}.*");
  }

  private void attributes(Element element) {
    String name = element.normalName();
    for (Attribute attribute : element.attributes()) {
      String key = attribute.getKey();
      Range range = attribute.sourceRange().valueRange();
      int start = part.start() + range.startPos();
      int end = part.start() + range.endPos();
      if (!range.isTracked() || start == 0 || end <= start) {
        continue;
      }
      boolean prose =
          PROSE_ATTRIBUTES.contains(key)
              || (key.equals("content")
                  && (PROSE_META.matcher(element.attr("name")).matches()
                      || PROSE_META.matcher(element.attr("property")).matches()))
              || (key.equals("value")
                  && name.equals("input")
                  && element.attr("type").matches("(?i)button|reset|submit"));
      if (key.matches("(?:xml:)?lang") && attribute.getValue().matches("(?i)es(?:-.*)?")) {
        replacements.put(new Span(start, end), "en");
      } else if (prose && "\"'".indexOf(document.charAt(start - 1)) >= 0) {
        PassageBuilder builder = new PassageBuilder(document);
        Entities.read(builder, document, start, end);
        builder.finish().forEach(passage -> attributes.put(start, passage));
      }
    }
  }

  private void add(Type type, Range range, String name) {
    if (range.isTracked() && (type == Type.BOUNDARY || range.endPos() > range.startPos())) {
      events.add(
          new Event(type, new Span(range.startPos(), range.endPos()).plus(part.start()), name));
    }
  }

  private void addWhole(Type type, Element element) {
    int start = element.sourceRange().startPos();
    int end = element.endSourceRange().endPos();
    // An element that was never closed reaches as far as its last descendant.
    for (Node last = element; last != null; last = last.lastChild()) {
      end = Math.max(end, last.sourceRange().endPos());
    }
    if (start >= 0 && end > start) {
      events.add(new Event(type, new Span(start, end).plus(part.start()), ""));
    }
  }

  private List<Passage> passages() {
    events.sort(
        Comparator.comparingInt((Event event) -> event.span().start())
            .thenComparing(event -> event.span().length() > 0));
    PassageBuilder builder = new PassageBuilder(document);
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
      Entities.read(builder, document, start, stray.start());
      builder.mark(stray.start(), stray.end());
      start = stray.end();
    }
    Entities.read(builder, document, start, to);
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
            && (parted || (event.name().equals(name) && name.matches("a|label")))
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

  private static Set<String> names(String names) {
    return Set.of(names.split(" "));
  }
}
