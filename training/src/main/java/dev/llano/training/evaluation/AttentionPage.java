package dev.llano.training.evaluation;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.llano.training.evaluation.ResultTable.format;

import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import dev.llano.TranslateOptions;
import dev.llano.Translation;
import dev.llano.Translation.Attention;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/** Shows where a model looked while it translated a sentence, as heat maps at two levels. */
public final class AttentionPage {
  private static final int MAX_CHARACTERS = 2000;
  private static final String END = "</s>";

  private AttentionPage() {}

  /**
   * Translates a sentence, or a few, and returns one HTML page that needs no other file.
   *
   * @throws IllegalArgumentException if the text has no words or more than 2,000 characters, or the
   *     model lacks a level
   */
  public static String render(
      ReadabilityTranslator translator, String text, Level first, Level second) {
    checkArgument(
        text.length() <= MAX_CHARACTERS,
        "Heat maps are for a sentence or a few: the limit is %s characters, not %s",
        MAX_CHARACTERS,
        text.length());
    Translation left = translator.translate(text, TranslateOptions.of(first).withAttention(true));
    checkArgument(
        left.sentences().stream().anyMatch(sentence -> sentence.attention().isPresent()),
        "The text has no words to translate");
    Translation right = translator.translate(text, TranslateOptions.of(second).withAttention(true));

    Document page = Pages.start("Attention at two reading levels");
    page.body().appendElement("p").attr("lang", "es").text(text);
    page.body()
        .appendElement("p")
        .addClass("note")
        .text(
            "Each row is a piece that the model wrote, and each column a piece that it read; ▁"
                + " starts a word. The darker a cell, the larger its share of the row's attention."
                + " Words that differ between the levels are marked.");
    Element both = page.body().appendElement("div").addClass("side-by-side");
    addLevel(both.appendElement("section"), first, left, right);
    addLevel(both.appendElement("section"), second, right, left);
    return page.outerHtml();
  }

  private static void addLevel(Element section, Level level, Translation own, Translation other) {
    section.appendElement("h2").text(LevelFiles.name(level));
    Pages.markChanges(section.appendElement("p"), other.text(), own.text());
    own.warnings().forEach(warning -> section.appendElement("p").addClass("note").text(warning));
    own.sentences().forEach(sentence -> sentence.attention().ifPresent(a -> addMap(section, a)));
  }

  static void addMap(Element section, Attention attention) {
    Element table = Pages.table(section, "heat");
    Element headings = table.appendElement("tr");
    headings.appendElement("th");
    for (String piece : attention.source()) {
      headings.appendElement("th").attr("scope", "col").appendElement("span").text(piece);
    }
    for (int t = 0; t < attention.target().size(); t++) {
      Element row = table.appendElement("tr");
      row.appendElement("th").attr("scope", "row").text(attention.target().get(t));
      List<Float> weights = attention.weights().get(t);
      // A transformer rests most of its attention on the end mark, which would pale the words.
      double peak =
          IntStream.range(0, weights.size())
              .filter(s -> !attention.source().get(s).equals(END))
              .mapToDouble(weights::get)
              .reduce(Float.MIN_NORMAL, Math::max);
      for (int s = 0; s < weights.size(); s++) {
        row.appendElement("td")
            .attr(
                "style",
                format("background:rgba(20,70,160,%.2f)", Math.min(1, weights.get(s) / peak)))
            .attr("title", format("%s: %.3f", attention.source().get(s), weights.get(s)));
      }
    }
  }
}
