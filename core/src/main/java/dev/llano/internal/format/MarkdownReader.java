package dev.llano.internal.format;

import dev.llano.LlanoException;
import dev.llano.internal.format.Passage.Gap;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.Code;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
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
 * admonitions and front matter. As with HTML, the parser only says where things are.
 */
final class MarkdownReader {
  private static final Parser PARSER =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES).build();
  private static final Pattern FRONT_MATTER =
      Pattern.compile("(?s)\\uFEFF?(---|\\+\\+\\+)\\r?\\n[\\w-]+ ?[:=].*?\\n\\1(?=\\r?\\n|$)");
  private static final Pattern TABLE_RULE = Pattern.compile("(?m)^(?=.*\\|)(?=.*-)[>|: \\t-]++$");
  private static final Pattern SYNTAX =
      Pattern.compile(
          "(?<escape>\\\\\\p{Punct})|(?<strike>~~)|(?<cell>\\|)"
              + "|(?<label>^\\[(?:[ xX]|![A-Z]{1,12})\\]|^\\[\\^[^\\]\\s]{1,40}\\]:"
              + "|^(?::::|!!! |\\?\\?\\?\\+? ).*+)"
              + "|\\[\\^[^\\]\\s]{1,40}\\]|\\{#[\\w-]{1,80}\\}$");
  private static final Pattern TAG = Pattern.compile("<(/?)([A-Za-z][A-Za-z0-9-]*+)");
  private static final Pattern REFUSAL = Pattern.compile("(?i)translate=[\"']?no|notranslate");

  private final String document;
  private final PassageBuilder builder;
  private final List<Passage> html = new ArrayList<>();
  private final List<Passage> insets = new ArrayList<>();
  private final Map<Span, String> replacements = new TreeMap<>((a, b) -> a.start() - b.start());
  private boolean table;
  private boolean struck;

  /** The end of what was reported last, and the kind of line end that has come since. */
  private int done;

  private Gap.@Nullable Kind lineEnd;

  private MarkdownReader(String document) {
    this.document = document;
    this.builder = new PassageBuilder(document);
  }

  static Layout read(String document) {
    checkSize(document);
    Matcher front = FRONT_MATTER.matcher(document);
    int skipped = front.lookingAt() ? front.end() : document.startsWith("\uFEFF") ? 1 : 0;
    MarkdownReader reader = new MarkdownReader(document);
    try {
      reader.blocks(
          PARSER.parse("\n".repeat(skipped) + Formulas.disguise(document.substring(skipped))), 0);
    } catch (StackOverflowError e) {
      // The parser recurses over nested emphasis before its depth can be measured.
      throw new LlanoException(
          "The text is over the limit of " + Limits.DEPTH + " levels of nested markup", e);
    }
    List<Passage> passages = new ArrayList<>(reader.builder.finish());
    passages.addAll(reader.html);
    passages.sort((a, b) -> a.source.start() - b.source.start());
    return new Layout(passages, reader.insets, reader.replacements, Set.copyOf(reader.html));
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

  private void blocks(Node parent, int depth) {
    Limits.check(depth, Limits.DEPTH, "levels of nested markup");
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      if ((node instanceof Paragraph || node instanceof Heading) && hasSpan(node)) {
        table = TABLE_RULE.matcher(span(node).of(document)).find();
        struck = false;
        lineEnd = null;
        done = span(node).start();
        inlines(node, depth + 1);
        builder.end();
      } else if (node instanceof HtmlBlock && hasSpan(node)) {
        htmlBlock(node);
      } else {
        blocks(node, depth + 1);
      }
    }
  }

  /** A block inside a quotation is left alone, as its margins are no part of the HTML. */
  private void htmlBlock(Node block) {
    Span span = span(block);
    if (!span.of(document).contains("\n>")) {
      Layout layout = HtmlReader.read(document, span);
      html.addAll(layout.passages());
      insets.addAll(layout.insets());
      replacements.putAll(layout.replacements());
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
        done = span.end();
        if (node instanceof Text) {
          text(span);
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
    if (lineEnd != null && (table || document.startsWith("[^", position))) {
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
    if (first == null || !hasSpan(first) || !hasSpan(last) || span.of(document).startsWith("[^")) {
      builder.mark(span.start(), span.end());
      return;
    }
    Span inner = new Span(span(first).start(), span(last).end());
    String closing = document.substring(inner.end(), span.end());
    // The text of [text] and [text][] is also the link's label, which has to stay.
    boolean ownLabel =
        (node instanceof Link || node instanceof Image) && closing.matches("](\\[])?");
    if (node instanceof Image) {
      builder.mark(span.start(), span.end());
      if (first == last && first instanceof Text && !ownLabel) {
        PassageBuilder description = new PassageBuilder(document);
        Entities.read(description, document, inner.start(), inner.end());
        insets.addAll(description.finish());
      }
      return;
    }
    builder.open(node, span.start(), inner.start());
    done = inner.start();
    inlines(node, depth + 1);
    builder.close(node, inner.end(), span.end(), ownLabel ? "][" + inner.of(document) + "]" : null);
    done = span.end();
  }

  private void text(Span span) {
    int start = span.start();
    for (Matcher found = SYNTAX.matcher(document).region(start, span.end()); found.find(); ) {
      if (found.group("cell") != null && !table) {
        continue;
      }
      Entities.read(builder, document, start, found.start());
      start = found.end();
      if (found.group("escape") != null) {
        builder.escape(found.start(), start, found.group().substring(1));
      } else if (found.group("cell") != null || found.group("label") != null) {
        builder.end();
      } else if (found.group("strike") == null) {
        builder.mark(found.start(), start);
      } else if (struck) {
        builder.close("~~", found.start(), start, null);
        struck = false;
      } else {
        builder.open("~~", found.start(), start);
        struck = true;
      }
    }
    Entities.read(builder, document, start, span.end());
  }

  /** Reports an inline tag, and returns the last node that it used up. */
  private Node tag(Node node) {
    Span span = span(node);
    String raw = span.of(document);
    Matcher tag = TAG.matcher(raw);
    String name = tag.lookingAt() ? tag.group(2).toLowerCase(Locale.ROOT) : "";
    if (name.equals("br")) {
      builder.lineBreak(span.start(), span.end(), Gap.Kind.STOP);
    } else if (raw.startsWith("</")) {
      builder.close(name, span.start(), span.end(), null);
    } else if (name.isEmpty() || raw.endsWith("/>") || name.matches("img|input|wbr")) {
      builder.mark(span.start(), span.end());
    } else {
      boolean untouched = HtmlReader.isCode(name) || REFUSAL.matcher(raw).find();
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
    for (Node node = open.getNext(); node != null; node = node.getNext()) {
      if (node instanceof HtmlInline tag && tag.getLiteral().equalsIgnoreCase("</" + name + ">")) {
        return node;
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
