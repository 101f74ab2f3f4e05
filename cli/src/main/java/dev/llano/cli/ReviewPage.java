package dev.llano.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.cli.TranslateCommand.LevelName;
import dev.llano.documents.DocumentTranslation;
import dev.llano.documents.DocumentTranslation.Sentence;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * Spanish and English side by side, for the person who checks a translation. The page is built as a
 * tree, so no text can become markup, and it loads and runs nothing.
 */
final class ReviewPage {
  private static final String SIGNATURE = "<meta name=\"generator\" content=\"Llano review\">";
  private static final String SHELL =
      """
      <!doctype html><html lang="en"><head><meta charset="utf-8">%s
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Translation review</title>
      <style>
      body { font: 15px/1.45 system-ui, sans-serif; color: #1c2430; background: #fff;
             max-width: 1100px; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
      h1 { font-size: 1.5rem; } h2 { font-size: 1.15rem; margin-top: 2rem; }
      table { border-collapse: collapse; table-layout: fixed; width: 100%%; }
      th, td { padding: .4rem .6rem; text-align: left; vertical-align: top;
               border-top: 1px solid #dde2e8; }
      tr { break-inside: avoid; } th:first-child { width: 13%%; }
      th[scope=row], .note { color: #55606e; font-weight: normal; }
      .review { background: #fff6dc; } .review th { box-shadow: inset 4px 0 #c98200; }
      .warning { color: #7a4b00; font-size: .9em; margin: .3rem 0 0; }
      #only:checked ~ .clear, #only:checked ~ section .clear { display: none; }
      </style></head><body><h1>Translation review</h1></body></html>""";

  private final Level level;
  private final Map<String, DocumentTranslation> inputs = new LinkedHashMap<>();
  private final Map<String, String> omitted = new LinkedHashMap<>();

  ReviewPage(Level level) {
    this.level = level;
  }

  /** Whether a file is a page that an earlier run wrote. */
  static boolean isOne(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(200), UTF_8).contains(SIGNATURE);
    } catch (IOException e) {
      throw new LlanoException("Cannot read " + file + ": " + e, e);
    }
  }

  void add(String name, DocumentTranslation translation) {
    inputs.put(name, translation);
  }

  /** Lists a file of which the page has no sentences, and why. */
  void omit(String name, String reason) {
    omitted.put(name, reason);
  }

  String html() {
    Document page = Jsoup.parse(SHELL.formatted(SIGNATURE));
    page.outputSettings().prettyPrint(false);
    Element body = page.body();
    long all = inputs.values().stream().mapToLong(input -> input.sentences().size()).sum();
    long marked = inputs.values().stream().mapToLong(ReviewPage::marked).sum();
    body.appendElement("p")
        .text(
            "Level: %s. Sentences to review: %s of %s. "
                .formatted(LevelName.of(level), marked, all))
        .appendElement("span")
        .addClass("note")
        .text("A sentence that is not marked can be wrong too.");
    body.appendElement("input").attr("type", "checkbox").id("only");
    body.appendElement("label").attr("for", "only").text(" Show only what needs review");
    if (!omitted.isEmpty()) {
      body.appendElement("h2").text("Not translated");
      Element list = body.appendElement("ul").id("omitted");
      omitted.forEach((name, reason) -> list.appendElement("li").text(name + ": " + reason));
    }
    inputs.forEach((name, input) -> section(body.appendElement("section"), name, input));
    return page.outerHtml() + "\n";
  }

  private static long marked(DocumentTranslation input) {
    return input.sentences().stream().filter(Sentence::needsReview).count();
  }

  private static void section(Element section, String name, DocumentTranslation input) {
    section.addClass(input.needsReview() ? "doubtful" : "clear");
    section
        .appendElement("h2")
        .text(name + " ")
        .appendElement("span")
        .addClass("note")
        .text("(%s of %s to review)".formatted(marked(input), input.sentences().size()));
    input.warnings().forEach(warning -> warn(section, warning));
    Element table = section.appendElement("table");
    Element names = table.appendElement("thead").appendElement("tr");
    for (String column : new String[] {"Where", "Spanish", "English"}) {
      names.appendElement("th").attr("scope", "col").text(column);
    }
    Element rows = table.appendElement("tbody");
    for (Sentence sentence : input.sentences()) {
      Element row = rows.appendElement("tr").addClass(sentence.needsReview() ? "review" : "clear");
      row.appendElement("th").attr("scope", "row").text(sentence.location());
      row.appendElement("td").attr("lang", "es").text(sentence.spanish());
      Element english = row.appendElement("td").text(sentence.english());
      sentence.warnings().forEach(warning -> warn(english, warning));
    }
  }

  private static void warn(Element parent, String warning) {
    Element note = parent.appendElement("p").addClass("warning");
    note.appendElement("strong").text("Review: ");
    note.appendText(warning);
  }
}
