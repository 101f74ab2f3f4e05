package dev.llano.training.evaluation;

import static dev.llano.training.evaluation.ResultTable.format;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/** Draws BLEU against one readability score as SVG, with a point for each level. */
final class LevelPlot {
  private static final int LEFT = 48;
  private static final int RIGHT = 400;
  private static final int TOP = 12;
  private static final int BOTTOM = 250;
  private static final int LINE_HEIGHT = 13;
  private static final int LETTER_WIDTH = 7;

  /** Maps values to pixels, over a range that ends on round ticks. */
  private record Axis(double low, double step, int steps, int from, int to) {
    static Axis covering(DoubleSummaryStatistics values, int from, int to) {
      double margin = Math.max(0.2, 0.12 * (values.getMax() - values.getMin()));
      double rough = (values.getMax() - values.getMin() + 2 * margin) / 6;
      double unit = Math.pow(10, Math.floor(Math.log10(rough)));
      double step = unit * (rough > 5 * unit ? 10 : rough > 2 * unit ? 5 : 2);
      double low = Math.floor((values.getMin() - margin) / step) * step;
      return new Axis(
          low, step, (int) Math.ceil((values.getMax() + margin - low) / step), from, to);
    }

    double tick(int index) {
      return low + index * step;
    }

    double pixel(double value) {
      return from + (value - low) / (step * steps) * (to - from);
    }
  }

  /** The room that a point or its name takes, about its centre. */
  private record Box(double x, double y, double width) {
    boolean overlaps(Box other) {
      return Math.abs(x - other.x) < (width + other.width) / 2
          && Math.abs(y - other.y) < LINE_HEIGHT - 1;
    }
  }

  private LevelPlot() {}

  static void draw(
      Element parent, String score, List<Measures> levels, ToDoubleFunction<Measures> value) {
    Axis x = Axis.covering(levels.stream().mapToDouble(value).summaryStatistics(), LEFT, RIGHT);
    Axis y =
        Axis.covering(levels.stream().mapToDouble(Measures::bleu).summaryStatistics(), BOTTOM, TOP);
    Element svg = parent.appendElement("svg").attr("viewBox", "0 0 420 292").attr("role", "img");
    svg.attr("aria-label", "BLEU against " + score + " at each level");
    for (int i = 0; i <= x.steps; i++) {
      double at = x.pixel(x.tick(i));
      path(svg, "grid", format("M%.1f %dV%d", at, TOP, BOTTOM));
      label(svg, at, BOTTOM + 16, format("%.1f", x.tick(i))).addClass("tick");
    }
    for (int i = 0; i <= y.steps; i++) {
      double at = y.pixel(y.tick(i));
      path(svg, "grid", format("M%d %.1fH%d", LEFT, at, RIGHT));
      label(svg, LEFT - 17, at + 4, format("%.1f", y.tick(i))).addClass("tick");
    }
    label(svg, (LEFT + RIGHT) / 2.0, BOTTOM + 36, score);
    label(svg, -(TOP + BOTTOM) / 2.0, 11, "BLEU").attr("transform", "rotate(-90)");
    StringBuilder curve = new StringBuilder();
    Element line = path(svg, "curve", "");
    List<Box> taken = new ArrayList<>();
    for (Measures level : levels) {
      taken.add(new Box(x.pixel(value.applyAsDouble(level)), y.pixel(level.bleu()), 8));
    }
    for (Measures level : levels) {
      double left = x.pixel(value.applyAsDouble(level));
      double top = y.pixel(level.bleu());
      if (!level.name().equals("baseline")) {
        curve.append(format("%s%.1f %.1f", curve.isEmpty() ? "M" : "L", left, top));
      }
      svg.appendElement("circle")
          .attr("cx", format("%.1f", left))
          .attr("cy", format("%.1f", top))
          .attr("r", "4");
      Box name = freeBox(left, top, level.name(), taken);
      taken.add(name);
      label(svg, name.x, name.y + 4, level.name()).addClass("name");
    }
    line.attr("d", curve.toString());
  }

  /** Tries one line above a point, one below, two above, and so on. */
  private static Box freeBox(double x, double y, String name, List<Box> taken) {
    return IntStream.iterate(-1, lines -> lines < 0 ? -lines : -lines - 1)
        .mapToObj(lines -> new Box(x, y + lines * LINE_HEIGHT, LETTER_WIDTH * name.length()))
        .filter(box -> box.y > TOP && taken.stream().noneMatch(box::overlaps))
        .findFirst()
        .orElseThrow();
  }

  private static Element path(Element svg, String style, String steps) {
    return svg.appendElement("path").addClass(style).attr("d", steps);
  }

  private static Element label(Element svg, double x, double y, String text) {
    return svg.appendElement("text")
        .attr("x", format("%.1f", x))
        .attr("y", format("%.1f", y))
        .text(text);
  }
}
