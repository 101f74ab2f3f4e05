package dev.llano.training;

import com.google.common.base.Strings;
import dev.llano.training.evaluation.Evaluation;
import dev.llano.training.evaluation.Measures;
import dev.llano.training.internal.config.PublishedFigures;
import dev.llano.training.internal.config.PublishedFigures.Figure;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A Markdown table with a row for each level of each model, and published figures in brackets. */
final class StudyTable {
  private static final String NONE = "-";
  private static final List<String> HEADINGS =
      List.of("Model", "Level", "Dale-Chall", "Shift", "p", "FK grade", "Reading ease", "BLEU");

  private final PublishedFigures published;
  private final String testLines;
  private final List<List<String>> rows = new ArrayList<>();

  StudyTable(PublishedFigures published, int measured, int whole) {
    this.published = published;
    testLines =
        measured == whole
            ? "all " + whole + " lines of the test set"
            : measured + " of the test set's " + whole + " lines, evenly spaced";
  }

  /** Adds a model's rows. The first model is the baseline. */
  void add(String model, Evaluation evaluation) {
    boolean compared = !rows.isEmpty();
    if (!compared) {
      add(PublishedFigures.REFERENCE, NONE, evaluation.reference(), false);
    }
    for (Measures level : evaluation.levels()) {
      if (!level.name().equals(evaluation.baseline())) {
        add(model, level.name(), level, compared);
      }
    }
  }

  private void add(String model, String level, Measures measures, boolean compared) {
    boolean reference = level.equals(NONE);
    String row = reference ? model : model + "." + level;
    rows.add(
        List.of(
            model,
            level,
            cell(row, Figure.DALE_CHALL, measures.daleChall().mean()),
            compared ? cell(row, Figure.SHIFT, measures.daleChall().shift()) : NONE,
            compared ? pValue(measures.daleChall().p()) : NONE,
            cell(row, Figure.GRADE, measures.fleschKincaidGrade().mean()),
            cell(row, Figure.EASE, measures.fleschReadingEase().mean()),
            reference ? NONE : cell(row, Figure.BLEU, measures.bleu())));
  }

  private String cell(String row, Figure figure, double measured) {
    String form = figure == Figure.SHIFT ? "%+.2f" : "%.2f";
    return format(form, measured)
        + published.get(row, figure).map(theirs -> " (" + format(form, theirs) + ")").orElse("");
  }

  private static String pValue(@Nullable Double p) {
    return p == null ? NONE : p < 0.001 ? "<0.001" : format("%.3f", p);
  }

  private static String format(String form, double number) {
    return String.format(Locale.ROOT, form, number);
  }

  String toMarkdown() {
    StringBuilder text = new StringBuilder(line(HEADINGS, ' ')).append(line(List.of(), '-'));
    rows.forEach(row -> text.append(line(row, ' ')));
    text.append("\nMeasured on ")
        .append(testLines)
        .append(", by textstat's rules with line ends.\n")
        .append("Shift and p (two-tailed paired t-test) are Dale-Chall's, against the baseline.\n");
    if (!published.figures().isEmpty()) {
      String citation = published.citation();
      text.append("In brackets: ")
          .append(citation.isBlank() ? "the published figures" : citation.strip())
          .append(".\n");
    }
    return text.toString();
  }

  private String line(List<String> cells, char filler) {
    return IntStream.range(0, HEADINGS.size())
        .mapToObj(i -> Strings.padEnd(cells.isEmpty() ? "" : cells.get(i), width(i), filler))
        .collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private int width(int column) {
    return rows.stream()
        .mapToInt(row -> row.get(column).length())
        .reduce(HEADINGS.get(column).length(), Math::max);
  }
}
