package dev.llano.internal.document;

import dev.llano.internal.document.Passage.Gap;
import dev.llano.internal.sentence.SentenceSplitter;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads plain text: wrapped lines are joined; margins, list markers and columns stay. */
final class PlainTextReader {
  private static final Pattern MARGIN = Pattern.compile("[\\h>]*+");
  private static final Pattern MARKER =
      Pattern.compile(
          "(?:[-*+•·◦▪‣–—]|#{1,6}|\\d{1,3}(?:\\.\\d{1,2}){0,5}(?:\\.?[ºª])?(?:\\.-|[.)])"
              + "|\\d{1,2}(?:\\.\\d{1,2}){1,5}(?=\\h++\\p{Lu}\\p{Ll})|\\(?[A-Za-z]\\)|\\(\\d{1,2}\\)"
              + "|[a-oq-uw-z]\\.|\\(?[ivx]{2,5}[.)]|[IVX]{2,5}[.)]|[A-FI]\\.(?=\\h++(?:El|La|Los|Las) )"
              + ")\\h++(?:\\[[ xX]\\]\\h++)?");
  private static final Pattern COLUMN =
      Pattern.compile("[\\t\\f\\x0B\\u0085\\u2028\\u2029]| {3,}+| ?\\|(?= |$)");
  private static final Pattern MAIL_HEADER =
      Pattern.compile("(?:De|Para|Asunto|Fecha|Enviado(?: el)?|Responder a):(?= )");

  /** A line's content, and what stands before it. */
  private record Row(Span content, String text, long quoteDepth, boolean item, boolean columns) {}

  private PlainTextReader() {}

  static Layout read(String text, LanguageRules language) {
    SentenceSplitter splitter = new SentenceSplitter(language);
    MessageReader messages = new MessageReader(text, splitter);
    String document = messages.shape();
    List<Row> rows = new ArrayList<>();
    Lines.of(document).forEach(line -> rows.add(row(document, line)));
    boolean[] prose = new boolean[rows.size() + 1];
    for (int i = rows.size() - 1; i >= 0; i--) {
      Row row = rows.get(i);
      prose[i] =
          !row.text().isBlank()
              && !row.item()
              && (splitter.endsSentence(row.text()) || prose[i + 1]);
    }
    PassageBuilder builder = new PassageBuilder(text, Syntax.PLAIN);
    for (int i = 0; i < rows.size(); i++) {
      Row row = rows.get(i);
      Span content = row.content();
      if (i + 1 == rows.size() || !joins(language, row, rows.get(i + 1), prose[i + 1])) {
        cells(builder, messages, document, content);
        continue;
      }
      Row next = rows.get(i + 1);
      if (Wrapping.isHyphenated(row.text(), next.text())) {
        messages.text(builder, content.start(), content.end() - 1);
        builder.hyphenation(content.end() - 1, next.content().start());
      } else {
        messages.text(builder, content.start(), content.end());
        builder.lineBreak(content.end(), next.content().start(), Gap.Kind.WRAP);
      }
    }
    Layout layout = Layout.of(builder.finish());
    layout.addInsets(messages.branches());
    return layout;
  }

  private static Row row(String document, Span line) {
    Matcher margin = MARGIN.matcher(document).region(line.start(), line.end());
    int start = margin.lookingAt() ? margin.end() : line.start();
    long depth = document.substring(line.start(), start).chars().filter(c -> c == '>').count();
    Matcher marker = MARKER.matcher(document).region(start, line.end());
    boolean item = marker.lookingAt();
    start = item ? marker.end() : start;
    int end = line.end();
    while (end > start && Prose.isBlank(document.charAt(end - 1))) {
      end--;
    }
    String text = document.substring(start, end);
    return new Row(new Span(start, end), text, depth, item, COLUMN.matcher(text).find());
  }

  private static boolean joins(LanguageRules language, Row row, Row next, boolean prose) {
    return !next.item()
        && !row.columns()
        && !next.columns()
        && row.quoteDepth() == next.quoteDepth()
        && new Wrapping(language).continues(row.text(), next.text(), prose);
  }

  private static void cells(
      PassageBuilder builder, MessageReader messages, String document, Span content) {
    int start = content.start();
    Matcher header = MAIL_HEADER.matcher(document).region(start, content.end());
    if (header.lookingAt()) {
      builder.text(start, header.end());
      builder.end();
      start = header.end();
    }
    for (Matcher column = COLUMN.matcher(document).region(start, content.end()); column.find(); ) {
      messages.text(builder, start, column.start());
      builder.end();
      start = column.end();
    }
    messages.text(builder, start, content.end());
    builder.end();
  }
}
