package dev.llano.training.internal.loop;

import com.google.errorprone.annotations.FormatMethod;
import dev.llano.training.internal.loop.History.Point;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** A page that plots perplexity against steps, with no scripts and nothing to fetch. */
final class LearningCurve {
  private static final List<String> COLOURS =
      List.of("#767676", "#0072b2", "#d55e00", "#009e73", "#cc79a7");
  private static final int LEFT = 60;
  private static final int TOP = 15;
  private static final int WIDTH = 620;
  private static final int HEIGHT = 300;
  private static final int TICKS = 4;

  private final History history;
  private final List<String> series = new ArrayList<>(List.of("training"));
  private final DoubleSummaryStatistics logs = new DoubleSummaryStatistics();
  private final StringBuilder page = new StringBuilder();

  private LearningCurve(History history, List<String> decoders) {
    this.history = history;
    decoders.forEach(name -> series.add(decoders.size() == 1 ? "validation" : name));
    for (Point point : history.points()) {
      IntStream.range(0, series.size()).forEach(i -> logs.accept(log(point, i)));
    }
  }

  static String html(History history, List<String> decoders) {
    LearningCurve curve = new LearningCurve(history, decoders);
    Point best = history.best().orElseThrow();
    curve.add(
        """
        <!doctype html>
        <html lang="en"><meta charset="utf-8"><title>Learning curve</title>
        <meta name="viewport" content="width=device-width">
        <style>body{font:16px system-ui,sans-serif;max-width:46em;margin:2em auto;padding:0 1em}
        svg{font-size:13px}td,th{padding:.2em 1em;text-align:right}.best{font-weight:bold}</style>
        <h1>Learning curve</h1>
        <p>Perplexity by step, on a log scale. The model is that of step %d, at %.2f.</p>
        """,
        best.step(), best.perplexity());
    curve.chart();
    curve.table(best);
    return curve.page.toString();
  }

  private void chart() {
    add("<svg viewBox='0 0 720 345' role='img' aria-label='The table below, as a chart'>");
    for (int tick = 0; tick <= TICKS; tick++) {
      double log = logs.getMin() + span() * tick / TICKS;
      int step = (int) ((long) history.step() * tick / TICKS);
      add("<path d='M%d %.1fh%d' stroke='#ddd'/>", LEFT, y(log), WIDTH);
      add(
          "<text x='%d' y='%.1f' text-anchor='end'>%.3g</text>",
          LEFT - 6, y(log) + 4, Math.exp(log));
      add("<text x='%.1f' y='%d' text-anchor='middle'>%d</text>", x(step), TOP + HEIGHT + 22, step);
    }
    for (int i = 0; i < series.size(); i++) {
      add(
          "<g stroke='%s' fill='%<s'><polyline fill='none' stroke-width='2' points='",
          COLOURS.get(i));
      for (Point point : history.points()) {
        add("%.1f,%.1f ", x(point.step()), y(log(point, i)));
      }
      add("'/>");
      for (Point point : history.points()) {
        add("<circle cx='%.1f' cy='%.1f' r='2.5'/>", x(point.step()), y(log(point, i)));
      }
      add("<text x='%d' y='%d' stroke='none' text-anchor='end'>", LEFT + WIDTH, TOP + 20 * (i + 1));
      add("%s</text></g>", series.get(i));
    }
    add("</svg>\n");
  }

  private void table(Point best) {
    add("<table><tr><th>step<th>%s\n", String.join("<th>", series));
    for (Point point : history.points()) {
      add("<tr%s><td>%d", point.equals(best) ? " class='best'" : "", point.step());
      IntStream.range(0, series.size()).forEach(i -> add("<td>%.2f", Math.exp(log(point, i))));
      add("\n");
    }
    add("</table></html>\n");
  }

  private static double log(Point point, int series) {
    return Math.log(series == 0 ? point.training() : point.validation().get(series - 1));
  }

  private double span() {
    return Math.max(0.1, logs.getMax() - logs.getMin());
  }

  private double x(int step) {
    return LEFT + (double) WIDTH * step / history.step();
  }

  private double y(double log) {
    return TOP + HEIGHT * (1 - (log - logs.getMin()) / span());
  }

  @FormatMethod
  private void add(String format, Object... values) {
    page.append(String.format(Locale.ROOT, format, values));
  }
}
