package dev.llano.training.evaluation;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.errorprone.annotations.FormatMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lays an evaluation out with one measure a row and one translation a column. */
final class ResultTable {
  private static final String NONE = "-";

  private final Evaluation evaluation;
  private final List<List<String>> rows = new ArrayList<>();

  ResultTable(Evaluation evaluation) {
    this.evaluation = evaluation;
    ofAll("", Measures::name);
    ofLevels("BLEU", m -> format("%.2f", m.bleu()));
    compared("  kept", m -> percent(m.bleuKept()));
    ofLevels("chrF", m -> format("%.2f", m.chrf()));
    if (evaluation.reference().sari() != null) {
      ofAll("SARI", m -> format("%.2f", requireNonNull(m.sari())));
    }
    mean("Dale-Chall", Measures::daleChall);
    mean("FK grade", Measures::fleschKincaidGrade);
    mean("Reading ease", Measures::fleschReadingEase);
    if (evaluation.reference().aboveA2() != null) {
      ofAll("Above A2", m -> percent(m.aboveA2()));
    }
    ofAll("Words a line", m -> format("%.2f", m.wordsPerLine()));
    ofAll("Bytes a word", m -> format("%.2f", m.bytesPerWord()));
    compared("Length ratio", m -> format("%.3f", m.lengthRatio()));
    kept("Names kept", Measures::names);
    kept("Numbers kept", Measures::numbers);
    kept("Units kept", Measures::units);
    kept("Negations kept", Measures::negations);
  }

  /** The heading row, then the others; each starts with its label. */
  List<List<String>> rows() {
    return rows;
  }

  String caption() {
    return format(
        "%,d lines, textstat rules. Shift, p (two-tailed paired t-test), ratio and kept: against %s.",
        evaluation.test().size(), evaluation.baseline());
  }

  String toText() {
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      text.append(Strings.padEnd(row.get(0), width(0), ' '));
      for (int column = 1; column < row.size(); column++) {
        text.append(Strings.padStart(row.get(column), width(column) + 2, ' '));
      }
      text.append('\n');
    }
    return text.append('\n').append(caption()).append('\n').toString();
  }

  private int width(int column) {
    return rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
  }

  private void mean(String label, Function<Measures, Measures.Mean> score) {
    ofAll(label, m -> format("%.2f", score.apply(m).mean()));
    compared("  shift", m -> format("%+.2f", score.apply(m).shift()));
    compared("  p", m -> pValue(score.apply(m).p()));
  }

  private void kept(String label, Function<Measures, Measures.Kept> detail) {
    compared(label, m -> detail.apply(m).kept() + "/" + detail.apply(m).total());
  }

  private void compared(String label, Function<Measures, String> cell) {
    ofLevels(label, m -> m.name().equals(evaluation.baseline()) ? NONE : cell.apply(m));
  }

  private void ofLevels(String label, Function<Measures, String> cell) {
    ofAll(label, m -> m.name().equals(Evaluation.REFERENCE) ? NONE : cell.apply(m));
  }

  private void ofAll(String label, Function<Measures, String> cell) {
    List<String> row = new ArrayList<>(List.of(label, cell.apply(evaluation.reference())));
    evaluation.levels().stream().map(cell).forEach(row::add);
    rows.add(row);
  }

  private static String pValue(@Nullable Double p) {
    return p == null ? NONE : p < 0.001 ? "<0.001" : format("%.3f", p);
  }

  private static String percent(@Nullable Double share) {
    return share == null ? NONE : format("%.1f%%", 100 * share);
  }

  @FormatMethod
  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
