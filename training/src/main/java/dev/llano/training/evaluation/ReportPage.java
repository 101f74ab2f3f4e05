package dev.llano.training.evaluation;

import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** The HTML report: the table, BLEU against each readability score, and sample sentences. */
final class ReportPage {
  private static final int SAMPLES = 20;

  private final Evaluation evaluation;
  private final List<String> baseline;

  ReportPage(Evaluation evaluation) {
    this.evaluation = evaluation;
    this.baseline = evaluation.text(evaluation.baseline());
  }

  String render(String title) {
    Document page = Pages.start(title);
    addTable(page.body());
    addPlots(page.body());
    addSamples(page.body());
    return page.outerHtml();
  }

  private void addTable(Element body) {
    ResultTable results = new ResultTable(evaluation);
    Element table = Pages.table(body, "figures");
    for (List<String> cells : results.rows()) {
      Element row = table.appendElement("tr");
      if (cells.get(0).startsWith(" ")) {
        row.addClass("detail");
      }
      for (int i = 0; i < cells.size(); i++) {
        row.appendElement(i == 0 || cells.get(0).isEmpty() ? "th" : "td").text(cells.get(i));
      }
    }
    body.appendElement("p").addClass("note").text(results.caption());
  }

  private void addPlots(Element body) {
    body.appendElement("h2").text("Reading level against BLEU");
    Element plots = body.appendElement("div").addClass("side-by-side");
    List<Measures> levels = evaluation.levels();
    LevelPlot.draw(plots, "Dale-Chall (higher is harder)", levels, m -> m.daleChall().mean());
    LevelPlot.draw(plots, "Flesch-Kincaid grade", levels, m -> m.fleschKincaidGrade().mean());
    LevelPlot.draw(
        plots, "Flesch reading ease (higher is easier)", levels, m -> m.fleschReadingEase().mean());
  }

  private void addSamples(Element body) {
    int[] changed = IntStream.range(0, baseline.size()).filter(this::differs).toArray();
    int[] lines = changed.length > 0 ? changed : IntStream.range(0, baseline.size()).toArray();
    body.appendElement("h2").text("Sample sentences");
    body.appendElement("p")
        .addClass("note")
        .text(
            ResultTable.format(
                "%,d of %,d lines differ from %s at some level. The samples are evenly spaced, and"
                    + " changed words are marked.",
                changed.length, baseline.size(), evaluation.baseline()));
    Element table = Pages.table(body, "samples");
    Element headings = table.appendElement("tr");
    evaluation.levels().forEach(level -> headings.appendElement("th").text(level.name()));
    int count = Math.min(SAMPLES, lines.length);
    for (int i = 0; i < count; i++) {
      addSample(table, lines[(int) ((long) i * lines.length / count)]);
    }
  }

  private void addSample(Element table, int line) {
    Element given = table.appendElement("tr").addClass("source").appendElement("td");
    given.attr("colspan", String.valueOf(evaluation.levels().size()));
    given.appendElement("b").text("Line " + (line + 1) + ". ");
    given.appendElement("span").attr("lang", "es").text(evaluation.test().sources().get(line));
    given
        .appendElement("div")
        .addClass("note")
        .text("Reference: " + evaluation.test().references().get(line));
    Element row = table.appendElement("tr");
    for (Measures level : evaluation.levels()) {
      Pages.markChanges(
          row.appendElement("td"), baseline.get(line), evaluation.text(level.name()).get(line));
    }
  }

  private boolean differs(int line) {
    return evaluation.levels().stream()
        .anyMatch(level -> !evaluation.text(level.name()).get(line).equals(baseline.get(line)));
  }
}
