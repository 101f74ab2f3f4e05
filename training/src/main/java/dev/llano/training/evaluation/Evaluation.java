package dev.llano.training.evaluation;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;

/** The result of an {@link Evaluator}: figures, and three ways to show them. */
public final class Evaluation {
  static final String REFERENCE = "reference";

  private final TestSet test;
  private final Map<String, List<String>> texts;
  private final String baseline;
  private final List<Measures> rows;

  Evaluation(TestSet test, Map<String, List<String>> texts, String baseline, List<Measures> rows) {
    this.test = test;
    this.texts = texts;
    this.baseline = baseline;
    this.rows = List.copyOf(rows);
  }

  /** The name of the row that the others are compared with. */
  public String baseline() {
    return baseline;
  }

  /** The measures of the reference itself, for its readability. */
  public Measures reference() {
    return rows.get(0);
  }

  /** The measures of a supplied baseline, if any, then of each level from the easiest. */
  public List<Measures> levels() {
    return rows.subList(1, rows.size());
  }

  /** A table for a terminal, 100 columns wide at most. */
  public String toTable() {
    return new ResultTable(this).toText();
  }

  /** A JSON object with {@code lines}, {@code baseline}, {@code reference} and {@code levels}. */
  public String toJson() {
    ObjectMapper mapper = new ObjectMapper();
    ObjectNode json = mapper.createObjectNode().put("lines", test.size()).put("baseline", baseline);
    json.set("reference", mapper.valueToTree(reference()));
    json.set("levels", mapper.valueToTree(levels()));
    return json.toPrettyString();
  }

  /** One HTML page that needs no other file: the table, plots and sample sentences. */
  public String toHtml(String title) {
    return new ReportPage(this).render(title);
  }

  TestSet test() {
    return test;
  }

  List<String> text(String name) {
    return requireNonNull(texts.get(name));
  }
}
