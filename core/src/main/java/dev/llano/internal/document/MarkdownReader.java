package dev.llano.internal.document;

import dev.llano.LlanoException;
import dev.llano.internal.document.Passage.Gap;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Span;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * Reads CommonMark, with GitHub's tables, task lists, strikethrough, footnotes and formulas,
 * admonitions, wiki links and front matter. As with HTML, the parser only says where things are.
 */
final class MarkdownReader {
  private static final Parser PARSER =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES).build();
  private static final Pattern ATTRIBUTES = Pattern.compile(MarkdownText.ATTRIBUTES);
  private static final Pattern TAG = Pattern.compile("<(/?)([A-Za-z][A-Za-z0-9-]*+)");
  private static final Pattern REFUSAL = Pattern.compile("(?i)translate=[\"']?no|notranslate");

  private final String document;
  private final LanguageRules language;
  private final PassageBuilder builder;
  private final Layout layout = new Layout();
  private final HeadingAnchors anchors;

  /** The characters that blocks of HTML around them keep from translation. */
  private BitSet refused = new BitSet();

  /** Reads the text of the current block. */
  private MarkdownText text;

  /** The end of what was reported last, and the kind of line end that has come since. */
  private int done;

  private Gap.@Nullable Kind lineEnd;

  private MarkdownReader(String document, LanguageRules language) {
    this.document = document;
    this.language = language;
    this.builder = new PassageBuilder(document, Syntax.MARKDOWN);
    this.anchors = new HeadingAnchors(document);
    this.text = new MarkdownText(document, new Span(0, 0), builder, layout);
  }

  static Layout read(String document, LanguageRules language) {
    checkSize(document);
    MarkdownReader reader = new MarkdownReader(document, language);
    try {
      Node root = PARSER.parse(MarkdownExtensions.disguise(document));
      reader.findRefused(root);
      reader.blocks(root, 0);
    } catch (StackOverflowError e) {
      // The parser recurses over nested emphasis before its depth can be measured.
      throw new LlanoException(
          "The text is over the limit of " + Limits.DEPTH + " levels of nested markup", e);
    }
    reader.layout.passages.addAll(reader.builder.finish());
    return reader.layout;
  }

  private static void checkSize(String document) {
    long marks = document.chars().filter(c -> "*_[<`".indexOf(c) >= 0).count();
    Limits.check(marks, Limits.MARKUP, "marks of Markdown");
    long blocks = 0;
    for (Span line : Lines.of(document)) {
      int depth = 0;
      for (int i = line.start(); i < line.end(); i++) {
        char c = document.charAt(i);
        if (">-+*.) \t0123456789".indexOf(c) < 0) {
          break;
        }
        depth += c == '>' || ("-+*.)".indexOf(c) >= 0 && document.startsWith(" ", i + 1)) ? 1 : 0;
      }
      Limits.check(depth, Limits.DEPTH, "levels of nested markup");
      blocks += depth;
    }
    Limits.check(blocks, Limits.MARKUP, "marks of Markdown");
  }

  /** An element may open in one block of HTML and close in another, so all are read as one page. */
  private void findRefused(Node root) {
    StringBuilder page = new StringBuilder();
    copyHtml(root, page, 0);
    if (!page.isEmpty()) {
      refused = HtmlReader.refused(page + " ".repeat(document.length() - page.length()), language);
    }
  }

  private void copyHtml(Node parent, StringBuilder page, int depth) {
    Limits.check(depth, Limits.DEPTH, "levels of nested markup");
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof HtmlBlock && hasSpan(node)) {
        page.append(" ".repeat(span(node).start() - page.length())).append(span(node).of(document));
      } else if (!(node instanceof Paragraph || node instanceof Heading)) {
        copyHtml(node, page, depth + 1);
      }
    }
  }

  private void blocks(Node parent, int depth) {
    Limits.check(depth, Limits.DEPTH, "levels of nested markup");
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if ((node instanceof Paragraph || node instanceof Heading) && hasSpan(node)) {
        prose(node, depth);
      } else if (node instanceof HtmlBlock && hasSpan(node)) {
        htmlBlock(node);
      } else if (node instanceof LinkReferenceDefinition definition && hasSpan(node)) {
        title(definition.getTitle(), span(node));
      } else {
        blocks(node, depth + 1);
      }
    }
  }

  private void prose(Node block, int depth) {
    Span span = span(block);
    if (refused.get(span.start()) || endsInRefusal(span.of(document).strip())) {
      return;
    }
    text = new MarkdownText(document, span, builder, layout);
    lineEnd = null;
    done = span.start();
    inlines(block, depth + 1);
    builder.end();
    Node first = block.getFirstChild();
    // The title of an admonition is disguised as a heading in a list.
    if (block instanceof Heading
        && !(block.getParent() instanceof ListItem)
        && first != null
        && hasSpan(first)) {
      anchors.heading(new Span(span(first).start(), done), layout);
    }
  }

  /** Whether a block's own attributes, and not those of its last link, refuse translation. */
  private static boolean endsInRefusal(String block) {
    int start = block.lastIndexOf('{');
    return start > 0
        && Prose.isBlank(block.charAt(start - 1))
        && ATTRIBUTES.matcher(block).region(start, block.length()).matches()
        && REFUSAL.matcher(block).find(start);
  }

  /** A block inside a quotation is left alone, as its margins are no part of the HTML. */
  private void htmlBlock(Node block) {
    Span span = span(block);
    if (!span.of(document).contains("\n>")) {
      layout.passages.addAll(HtmlReader.read(document, language, span, refused, layout));
    }
  }

  /** Reads the title, if there is one, with which a range ends. */
  private void title(@Nullable String title, Span range) {
    if (title == null || title.isEmpty() || refused.get(range.start())) {
      return;
    }
    int end = range.start() + range.of(document).stripTrailing().length() - 1;
    char closer = document.charAt(end);
    char opener = closer == ')' ? '(' : closer;
    int start = end - 1;
    while (start > range.start()
        && (document.charAt(start) != opener || document.charAt(start - 1) == '\\')) {
      start--;
    }
    Span span = new Span(start + 1, end);
    if (start > range.start() && !span.of(document).contains("\n>")) {
      Syntax syntax =
          switch (closer) {
            case '"' -> Syntax.TITLE_IN_QUOTES;
            case ')' -> Syntax.TITLE_IN_BRACKETS;
            default -> Syntax.TITLE_IN_APOSTROPHES;
          };
      layout.addInsets(MarkdownText.literal(document, span, syntax));
    }
  }

  private void inlines(Node parent, int depth) {
    Limits.check(depth, Limits.DEPTH, "levels of nested markup");
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
        lineEnd = node instanceof HardLineBreak ? Gap.Kind.STOP : Gap.Kind.WRAP;
      } else if (hasSpan(node)) {
        Span span = span(node);
        advance(span.start());
        // A link before this text may have taken its attributes from it.
        int start = Math.min(Math.max(done, span.start()), span.end());
        done = span.end();
        if (node instanceof Text) {
          text.read(new Span(start, span.end()));
        } else if (node instanceof HtmlInline) {
          node = tag(node);
        } else if (node instanceof Code || document.charAt(span.start()) == '<') {
          builder.object(span.start(), span.end());
        } else {
          container(node, span, depth);
        }
      }
    }
  }

  /** Reports the line end, if any, that lies before {@code position}. */
  private void advance(int position) {
    if (lineEnd != null && (text.isTable() || document.startsWith("[^", position))) {
      builder.end();
    } else if (lineEnd != null && position > done) {
      builder.lineBreak(done, position, lineEnd);
    } else if (position > done) {
      builder.mark(done, position);
    }
    lineEnd = null;
  }

  private void container(Node node, Span span, int depth) {
    Node first = node.getFirstChild();
    Node last = node.getLastChild();
    int end = span.end();
    if (node instanceof Link || node instanceof Image) {
      if (document.charAt(end - 1) == ')') {
        String title = node instanceof Link link ? link.getTitle() : ((Image) node).getTitle();
        title(title, new Span(span.start(), end - 1));
      }
      if (node.getNext() instanceof Text next && hasSpan(next) && span(next).start() == end) {
        Matcher attributes = ATTRIBUTES.matcher(document).region(end, span(next).end());
        end = attributes.lookingAt() ? attributes.end() : end;
      }
    }
    done = end;
    if (first == null || !hasSpan(first) || !hasSpan(last) || span.of(document).startsWith("[^")) {
      builder.mark(span.start(), end);
      return;
    }
    Span inner = new Span(span(first).start(), span(last).end());
    String closing = document.substring(inner.end(), span.end());
    // The text of [text] and [text][] is also the link's label, which has to stay.
    boolean ownLabel =
        (node instanceof Link || node instanceof Image) && closing.matches("](\\[])?");
    if (node instanceof Image) {
      builder.mark(span.start(), end);
      if (first == last && first instanceof Text && !ownLabel) {
        layout.addInsets(MarkdownText.literal(document, inner, Syntax.MARKDOWN));
      }
      return;
    }
    builder.open(node, span.start(), inner.start());
    done = inner.start();
    inlines(node, depth + 1);
    String labelled = "][" + inner.of(document) + "]" + document.substring(span.end(), end);
    builder.close(node, inner.end(), end, ownLabel ? labelled : null);
    done = end;
  }

  /** Reports an inline tag, and returns the last node that it used up. */
  private Node tag(Node node) {
    Span span = span(node);
    String raw = span.of(document);
    Matcher tag = TAG.matcher(raw);
    String name = tag.lookingAt() ? tag.group(2).toLowerCase(Locale.ROOT) : "";
    if (raw.contains("=")) {
      HtmlReader.read(
          document, language, span, refused, layout); // A lone tag has only its attributes.
    }
    Optional<Superscripts.Ending> ending = Superscripts.at(document, span.start());
    Node raised = ending.isPresent() ? closingTag(node, name) : null;
    if (raised != null) {
      done = span(raised).end();
      builder.escape(span.start(), done, ending.get().text());
      return raised;
    }
    if (name.equals("br")) {
      builder.lineBreak(span.start(), span.end(), Gap.Kind.STOP);
    } else if (raw.startsWith("</")) {
      builder.close(name, span.start(), span.end(), null);
    } else if (name.isEmpty() || raw.endsWith("/>") || name.matches("img|input|wbr")) {
      builder.mark(span.start(), span.end());
    } else {
      boolean untouched = HtmlElements.isCode(name) || REFUSAL.matcher(raw).find();
      Node end = untouched ? closingTag(node, name) : null;
      if (end != null) {
        done = span(end).end();
        builder.object(span.start(), done);
        return end;
      }
      builder.open(name, span.start(), span.end());
    }
    return node;
  }

  private static @Nullable Node closingTag(Node open, String name) {
    int depth = 1;
    for (Node node = open.getNext(); node != null; node = node.getNext()) {
      Matcher tag = node instanceof HtmlInline html ? TAG.matcher(html.getLiteral()) : null;
      if (tag != null && tag.lookingAt() && tag.group(2).equalsIgnoreCase(name)) {
        depth += tag.group(1).isEmpty() ? 1 : -1;
        if (depth == 0) {
          return node;
        }
      }
    }
    return null;
  }

  private static boolean hasSpan(Node node) {
    return !node.getSourceSpans().isEmpty();
  }

  private static Span span(Node node) {
    List<SourceSpan> spans = node.getSourceSpans();
    SourceSpan last = spans.get(spans.size() - 1);
    return new Span(spans.get(0).getInputIndex(), last.getInputIndex() + last.getLength());
  }
}
