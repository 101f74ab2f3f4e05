package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A glossary's term is text, whatever it holds and whatever stands around it. */
class EscapingTest {
  private static String translate(Format format, String text, String term) {
    return new ReadabilityTranslator(new FakeEngine())
        .translate(
            text,
            TranslateOptions.of(Level.NEUTRAL).withFormat(format).withGlossary(Map.of("ñu", term)))
        .text();
  }

  private static Element render(String markdown) {
    return Jsoup.parse(
            HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown)))
        .body();
  }

  private static List<String> elements(Element body) {
    return body.select("*").stream().map(e -> e.tagName() + e.attributes()).sorted().toList();
  }

  @Provide
  Arbitrary<String> sources() {
    return Arbitraries.of(
        "ñu",
        "El ñu come si 1 < 2 y 3 > 2.",
        "El <ñu> come.",
        "El [perro] come ñu.",
        "El [perro]ñu bebe.",
        "[El perro]: ñu y pan",
        "El * ñu * come _ pan ~ agua # 1.",
        "El ` ñu come.",
        "El \\ñu come.",
        "El &ñu come.",
        "El [ñu](/a) come [pan] y `agua`.",
        "El ñu [pan](/a) come.",
        "El **perro** come * ñu.",
        "El perro come\nñu y pan.",
        "- ñu bebe agua",
        "# El # ñu");
  }

  @Provide
  Arbitrary<String> terms() {
    return Arbitraries.of(
            "<img src=x>",
            "[x](/y)",
            "(/y)",
            "![x](/y)",
            "<http://a.b>",
            "*x*",
            "_x_",
            "`x`",
            "x",
            "img src=x ",
            "&copy;",
            "copy;",
            "\\",
            "!",
            "]",
            "[",
            "# ",
            " #",
            "- ",
            "1. ",
            "> ",
            "---",
            "```",
            "~~~",
            "<div",
            " ")
        .list()
        .ofMinSize(1)
        .ofMaxSize(3)
        .map(parts -> String.join("", parts).strip().replaceAll(" +", " "))
        .filter(term -> term.contains("x") || term.contains("copy"));
  }

  @Property(tries = 1000, seed = "5")
  void noTermAddsAnElementToMarkdown(
      @ForAll("sources") String source, @ForAll("terms") String term) {
    String output = translate(Format.MARKDOWN, source, term);
    assertThat(elements(render(output))).as(output).isEqualTo(elements(render(source)));
    assertThat(render(output).text()).as(output).containsIgnoringCase(term);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          El [perro] come 2 * 3 si 1 < 2. => The [dog] eats 2 * 3 si 1 < 2.
          '## 1. El perro #2' => '## 1. The dog #2'
          El perro & el gato* => The dog & the cat*
          """)
  void harmlessSignsGainNoBackslash(String source, String expected) {
    assertThat(translate(Format.MARKDOWN, source, "gnu")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"El ñu come si 1 < 2., <img src=x>", "El [perro] come ñu., [x](/y)"})
  void aBareSignOfMarkdownDoesNotBringATermToLife(String source, String term) {
    Element page = render(translate(Format.MARKDOWN, source, term));
    assertThat(page.select("img, a")).isEmpty();
    assertThat(page.text()).contains(term);
  }

  @Test
  void aBareSignOfHtmlDoesNotOpenATagAroundATerm() {
    assertThat(Jsoup.parse(translate(Format.HTML, "El <ñu> come.", "img src=x")).select("img"))
        .isEmpty();
  }

  @Test
  void aTermIsNoTagOfSubRip() {
    assertThat(translate(Format.SRT, "1\n0:00:01,0 --> 0:00:02,0\nEl ñu come.", "<b>{\\an8}gnu"))
        .endsWith("The ＜b>｛\\an8}gnu eats.");
  }
}
