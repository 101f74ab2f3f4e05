package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;

/** What holds for any text, even when the model drops, repeats or reorders words. */
class DocumentPropertiesTest {
  private static final String SPANS = "https://example\\.com/a_b|\\{\\{x}}|%1\\$s|🎂|茶屋|4071";

  private static String translate(Format format, String text, int fault) {
    FakeEngine engine = new FakeEngine();
    engine.limit = 80;
    engine.fault =
        output ->
            switch (Math.floorMod(fault, 4)) {
              case 1 -> output.replaceFirst("\\S+ ", "");
              case 2 -> output.replaceFirst("(X1|ZQ1)", "$1 $1");
              case 3 -> "word";
              default -> output;
            };
    Translation translation =
        new ReadabilityTranslator(engine)
            .translate(text, TranslateOptions.of(Level.SIMPLE).withFormat(format));
    assertThat(translation.sentences())
        .allMatch(
            s ->
                0 <= s.sourceStart()
                    && s.sourceStart() <= s.sourceEnd()
                    && s.sourceEnd() <= text.length());
    return translation.text();
  }

  private static List<String> all(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(MatchResult::group).toList();
  }

  private static void assertSame(String regex, String source, String output) {
    assertThat(all(regex, output))
        .as(output)
        .containsExactlyInAnyOrderElementsOf(all(regex, source));
  }

  private static Arbitrary<String> joined(Arbitrary<String> parts, String separator, int most) {
    return parts.list().ofMinSize(1).ofMaxSize(most).map(list -> String.join(separator, list));
  }

  private static Arbitrary<String> words() {
    return joined(
        Arbitraries.of(
            "El",
            "perro",
            "casa roja",
            "come.",
            "¿Sí?",
            "y",
            "pan,",
            "AGUA",
            "«hola»",
            "4071",
            "🎂",
            "茶屋",
            "{{x}}",
            "%1$s",
            "https://example.com/a_b"),
        " ",
        8);
  }

  @Provide
  Arbitrary<String> plainTexts() {
    Arbitrary<String> ends = Arbitraries.of("\n", "\r\n", "\n\n", "\n  ", "\t", "\n- ", " ");
    return joined(Combinators.combine(words(), ends).as(String::concat), "", 6);
  }

  @Property(tries = 300, seed = "3")
  void plainTextKeepsItsLineEndsAndProtectedSpans(
      @ForAll("plainTexts") String text, @ForAll int fault) {
    String output = translate(Format.TEXT, text, fault);
    assertThat(all("\r?\n *|\t", output)).isEqualTo(all("\r?\n *|\t", text));
    assertSame(SPANS, text, output);
  }

  @Provide
  Arbitrary<String> pages() {
    Arbitrary<String> tags = Arbitraries.of("b", "i", "span", "code", "sub");
    Arbitrary<String> inline =
        Arbitraries.recursive(
            () ->
                Arbitraries.oneOf(words(), words(), Arbitraries.of("<br>", "<img src=a>", "&lt;")),
            inner ->
                joined(
                    Arbitraries.oneOf(
                        inner,
                        Combinators.combine(tags, inner)
                            .as((t, s) -> "<" + t + ">" + s + "</" + t + ">")),
                    " ",
                    3),
            2);
    return joined(inline.map(text -> "<p>" + text + "</p>"), "\n", 2);
  }

  @Property(tries = 200, seed = "3")
  void htmlKeepsEveryTagAndItsNesting(@ForAll("pages") String page, @ForAll int fault) {
    String output = translate(Format.HTML, page, fault);
    assertSame("<[^>]+>|" + SPANS, page, output);
    assertThat(nesting(output)).as(output).isEqualTo(nesting(page));
  }

  private static List<String> nesting(String html) {
    return Jsoup.parse(html).select("body *:not(br)").stream()
        .map(
            element ->
                element.tagName() + element.parents().stream().map(p -> p.tagName()).toList())
        .sorted()
        .toList();
  }

  @Provide
  Arbitrary<String> markdown() {
    Arbitrary<String> inline =
        Arbitraries.oneOf(
            words(),
            Arbitraries.of("**el perro**", "*casa* roja", "[el pan](/a_b)", "`el *gato*`", "\\*"));
    Arbitrary<String> margins = Arbitraries.of("", "# ", "- ", "> ", "1. ");
    return joined(
        Combinators.combine(margins, joined(inline, " ", 4)).as(String::concat), "\n\n", 3);
  }

  @Property(tries = 200, seed = "3")
  void markdownRendersWithTheSameElements(@ForAll("markdown") String text) {
    HtmlRenderer renderer = HtmlRenderer.builder().build();
    Parser parser = Parser.builder().build();
    assertSame(
        "<code>.*?</code>|<[^>]+>|" + SPANS,
        renderer.render(parser.parse(text)),
        renderer.render(parser.parse(translate(Format.MARKDOWN, text, 0))));
  }

  @Provide
  Arbitrary<String> cues() {
    Arbitrary<String> line =
        Combinators.combine(Arbitraries.of("@", "- @", "<i>@</i>", "<b>el</b> @"), words())
            .as((shape, text) -> shape.replace("@", text));
    return joined(
        joined(line, "\n", 2).map(text -> "7\n00:00:01.000 --> 00:00:02.000\n" + text + "\n"),
        "\n",
        4);
  }

  @Property(tries = 200, seed = "3")
  void subtitlesKeepTheirCuesAndLines(
      @ForAll("cues") String text, @ForAll boolean vtt, @ForAll int fault) {
    String output = translate(vtt ? Format.VTT : Format.SRT, text, fault);
    String shape = "(?m)^(?!7$|00:).+";
    assertThat(output.replaceAll(shape, "text"))
        .as(output)
        .isEqualTo(text.replaceAll(shape, "text"));
    assertSame("</?[bi]>|" + SPANS, text, output);
  }

  @Provide
  Arbitrary<String> soup() {
    return joined(
        Arbitraries.of(
            "<b>",
            "</b>",
            "<a title='el'>",
            "</a>",
            "<p>",
            "<table>",
            "<td>",
            "<code>",
            "<svg>",
            "<option>",
            "<x-y translate=no>",
            "<i title=el>",
            "&copy",
            "1<sup>o</sup>",
            "](a 'el')",
            "[[",
            "]]",
            "~",
            "!!! a \"",
            ":::",
            "[!a] ",
            "{#a}",
            "<00:01.500>",
            "{b}",
            "\\N",
            "Rosa: ",
            "{n, plural, one {el #} other {",
            "}}",
            "'",
            "<br>",
            "<!--",
            "-->",
            "<",
            "&",
            "&amp;",
            "&#0;",
            "*",
            "**",
            "_",
            "[",
            "](a)",
            "![",
            "`",
            "\\",
            "|",
            "~~",
            "#",
            "> ",
            "- ",
            "\n",
            "\r",
            "\n\n",
            "\t",
            " ",
            " ",
            "el",
            "perro",
            "LA",
            "A",
            "ß",
            "İ",
            "ﬁ",
            "X1",
            "3,5",
            "º",
            ".",
            "?",
            "¿",
            "\"",
            "«",
            "—",
            "{",
            "}",
            "%s",
            "$",
            "\\n",
            "...",
            "{% a %}",
            "😀",
            "\uD83D",
            "\u0301",
            "\u00AD",
            "\uFFFC",
            "\uFEFF",
            "\0",
            "茶"),
        "",
        30);
  }

  @Property(tries = 1500, seed = "3")
  void noTextMakesAReaderFail(
      @ForAll("soup") String soup, @ForAll Format format, @ForAll int fault) {
    boolean cues = format == Format.SRT || format == Format.VTT;
    String text = cues ? "00:01.000 --> 00:02.000\n" + soup.replace("-->", "") : soup;
    String output = translate(format, text, fault);
    // An option's text is repeated as its value.
    assertSame("😀|茶", text, output.replaceAll(" value=\"[^\"]*\"", ""));
  }
}
