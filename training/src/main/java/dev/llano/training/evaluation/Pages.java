package dev.llano.training.evaluation;

import dev.llano.WordChange;
import dev.llano.internal.sentence.WordDifference;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;
import org.jsoup.nodes.Element;

/**
 * The shell of a self-contained HTML page. Pages are built as trees and never by joining strings,
 * so users' text cannot become markup.
 */
final class Pages {
  /** Comparing takes memory in proportion to the square of the length. */
  private static final int LONGEST_COMPARED = 10_000;

  private static final String STYLE =
      """
      body { font: 15px/1.45 system-ui, sans-serif; color: #1c2430; background: #fff;
             max-width: 1320px; margin: 2rem auto; padding: 0 1rem; }
      h1 { font-size: 1.5rem; overflow-wrap: anywhere; } h2 { font-size: 1.15rem; margin-top: 2rem; }
      .note { color: #55606e; } .scroll { overflow-x: auto; }
      table { border-collapse: collapse; }
      .figures th, .figures td { padding: .15rem .8rem; text-align: right; white-space: pre;
                                 font-variant-numeric: tabular-nums; }
      .figures tr { border-top: 1px solid #dde2e8; } .figures th:first-child { text-align: left; }
      .figures .detail { border: 0; color: #55606e; } .detail th { font-weight: normal; }
      .side-by-side { display: flex; flex-wrap: wrap; gap: 1rem 1.5rem; }
      .side-by-side > section { max-width: 100%; }
      svg { width: 420px; max-width: 100%; font-size: 12px; text-anchor: middle; }
      .grid { stroke: #e4e8ed; } .tick { fill: #55606e; font-size: 11px; }
      .curve { fill: none; stroke: #9dbbe4; stroke-width: 2; } circle { fill: #1d5bb5; }
      .samples { table-layout: fixed; width: 100%; min-width: 700px; }
      .samples th, .samples td { padding: .4rem .6rem; text-align: left; vertical-align: top;
                                 overflow-wrap: anywhere; }
      .samples .source td { background: #f2f5f8; } mark { background: #ffe79a; }
      .heat { font-size: 12px; } .heat th { font-weight: normal; white-space: pre; padding: 0 4px; }
      .heat th[scope=row] { text-align: right; }
      .heat th[scope=col] { vertical-align: bottom; padding: 4px 0; }
      .heat th span { writing-mode: vertical-rl; transform: rotate(180deg); }
      .heat td { min-width: 18px; height: 18px; padding: 0; border: 1px solid #eef1f4; }
      """;

  private Pages() {}

  static Document start(String title) {
    Document page = Document.createShell("");
    page.outputSettings().prettyPrint(false);
    page.prependChild(new DocumentType("html", "", ""));
    page.expectFirst("html").attr("lang", "en");
    page.head().appendElement("meta").attr("charset", "utf-8");
    page.head()
        .appendElement("meta")
        .attr("name", "viewport")
        .attr("content", "width=device-width, initial-scale=1");
    page.title(title);
    page.head().appendElement("style").appendChild(new DataNode(STYLE));
    page.body().appendElement("h1").text(title);
    return page;
  }

  /** Adds a table that scrolls sideways on a narrow screen. */
  static Element table(Element parent, String style) {
    return parent.appendElement("div").addClass("scroll").appendElement("table").addClass(style);
  }

  /** Adds a text, marking the words in which it differs from another. */
  static void markChanges(Element parent, String other, String text) {
    int done = 0;
    if (Math.max(other.length(), text.length()) <= LONGEST_COMPARED) {
      for (WordChange change : WordDifference.between(other, text)) {
        if (!change.replacement().isEmpty()) {
          parent.appendText(text.substring(done, change.start()));
          parent.appendElement("mark").attr("title", change.neutral()).text(change.replacement());
          done = change.start() + change.replacement().length();
        }
      }
    }
    parent.appendText(text.substring(done));
  }
}
