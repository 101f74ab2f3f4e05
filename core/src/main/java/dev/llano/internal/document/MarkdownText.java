package dev.llano.internal.document;

import dev.llano.internal.text.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what CommonMark takes for the plain text of one block, and its extensions do not. */
final class MarkdownText {
  /** An id, classes and settings, as Pandoc, kramdown and MkDocs write them. */
  static final String ATTRIBUTES =
      "\\{(?::|-(?=\\})| ?(?:[#.][\\p{L}\\d_]|[\\w-]{1,40}+=))[^{}\\r\\n]{0,300}+(?<!#)\\}";

  private static final Pattern TABLE_RULE = Pattern.compile("(?m)^(?=.*\\|)(?=.*-)[>|: \\t-]++$");
  private static final Pattern ESCAPE = Pattern.compile("\\\\\\p{Punct}");
  private static final Pattern SYNTAX =
      Pattern.compile(
          String.join(
              "|",
              "(?<escape>" + ESCAPE + ")",
              "(?<pair>~++|==++)",
              "(?<cell>\\|)",
              MarkdownExtensions.WIKI_LINK,
              "(?<label>^\\[(?:[ xX]|![A-Z]{1,12})\\]|^\\[\\^[^\\]\\s]{1,40}\\]:)",
              "\\[\\^[^\\]\\s]{1,40}\\]",
              "(?:" + ATTRIBUTES + "|(?<= )\\^[A-Za-z\\d-]{4,40})$"));

  /** Struck or highlighted text. In "de ~5 a ~10" no sign can close. */
  private static final Pattern PAIR =
      Pattern.compile(
          "(~|(?<![\\p{L}\\d])==)(?![\\s~=])[^~]{1,300}?(?<![\\s\\\\=])"
              + "(?:(?<=[\\p{L}\\d])\\1|\\1(?![\\p{L}\\d]))(?![~=])");

  private final String document;
  private final Span block;
  private final PassageBuilder builder;
  private final Layout layout;
  private final boolean table;
  private final Set<Integer> closers = new HashSet<>();

  MarkdownText(String document, Span block, PassageBuilder builder, Layout layout) {
    this.layout = layout;
    this.document = document;
    this.block = block;
    this.builder = builder;
    this.table = TABLE_RULE.matcher(block.of(document)).find();
  }

  /** Reads text that has escapes and no other syntax, such as a link's title. */
  static List<Passage> literal(String document, Span span, Syntax syntax) {
    PassageBuilder builder = new PassageBuilder(document, syntax);
    int start = span.start();
    for (Matcher found = ESCAPE.matcher(document).region(start, span.end()); found.find(); ) {
      Entities.MARKDOWN.read(builder, document, start, found.start());
      builder.escape(found.start(), found.end(), found.group().substring(1));
      start = found.end();
    }
    Entities.MARKDOWN.read(builder, document, start, span.end());
    return builder.finish();
  }

  boolean isTable() {
    return table;
  }

  void read(Span span) {
    int start = span.start();
    for (Matcher found = SYNTAX.matcher(document).region(start, span.end()); found.find(); ) {
      String pair = found.group("pair");
      Optional<Span> struck =
          pair == null || !closers.isEmpty()
              ? Optional.empty()
              : Tildes.corrected(document, new Span(found.start(), span.end()));
      if (struck.isPresent()) {
        Entities.MARKDOWN.read(builder, document, start, found.start());
        start = struck.get().end() + found.group().length();
        builder.mark(found.start(), start);
        layout.addInsets(literal(document, struck.get(), Syntax.MARKDOWN));
        found.region(start, span.end());
        continue;
      }
      if ((found.group("cell") != null && !table)
          || (pair != null && !closers.contains(found.start()) && !opens(found.start(), pair))) {
        continue;
      }
      Entities.MARKDOWN.read(builder, document, start, found.start());
      start = found.end();
      if (found.group("escape") != null) {
        builder.escape(found.start(), start, found.group().substring(1));
      } else if (found.group("cell") != null || found.group("label") != null) {
        builder.end();
      } else if (found.group("page") != null) {
        wikiLink(found);
      } else if (pair == null) {
        builder.mark(found.start(), start);
      } else if (closers.remove(found.start())) {
        builder.close(pair, found.start(), start, null);
      } else {
        builder.open(pair, found.start(), start);
      }
    }
    Entities.MARKDOWN.read(builder, document, start, span.end());
  }

  /** Whether signs open a pair; if they do, notes where it closes. */
  private boolean opens(int index, String signs) {
    if (signs.equals("~~")) {
      int close = document.indexOf(signs, index + 2);
      closers.add(close);
      return block.contains(close);
    }
    Matcher pair = PAIR.matcher(document).region(index, block.end()).useTransparentBounds(true);
    if (!pair.lookingAt() || !pair.group(1).equals(signs)) {
      return false;
    }
    closers.add(pair.end() - signs.length());
    return true;
  }

  /** A page's name is its address, so only the text to show in its place is translated. */
  private void wikiLink(Matcher link) {
    if (link.group().startsWith("!")) {
      builder.mark(link.start(), link.end());
    } else if (link.group("shown") == null) {
      builder.object(link.start(), link.end());
    } else {
      builder.open("[[", link.start(), link.start("shown"));
      Entities.MARKDOWN.read(builder, document, link.start("shown"), link.end("shown"));
      builder.close("[[", link.end("shown"), link.end(), null);
    }
  }
}
