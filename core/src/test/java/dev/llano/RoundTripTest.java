package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/**
 * An engine that changes nothing gives a document back. As an unchanged passage is simply copied,
 * each document is also put through the writer, by an engine that changes one word for another.
 */
class RoundTripTest {
  /** FakeEngine knows "gato" and none of the other words. */
  private static final Arbitrary<String> WORDS =
      Arbitraries.of("mesa gato verde", "gato para todos", "una gato", "otro gato, otra silla");

  private static void assertRoundTrip(Format format, String document) {
    FakeEngine engine = new FakeEngine();
    ReadabilityTranslator translator = new ReadabilityTranslator(engine);
    TranslateOptions options = TranslateOptions.of(Level.NEUTRAL).withFormat(format);
    String unknown = document.replace("gato", "lobo");
    assertThat(translator.translate(unknown, options).text()).isEqualTo(unknown);
    assertThat(engine.requests).isNotEmpty();
    assertThat(translator.translate(document, options).text())
        .isEqualTo(document.replace("gato", "cat"));
  }

  /** Some of the shapes, with an @ in each filled, and joined. */
  private static Arbitrary<String> of(Arbitrary<String> filling, String joint, String... shapes) {
    return Combinators.combine(Arbitraries.of(shapes), filling)
        .as((shape, text) -> shape.replace("@", text))
        .list()
        .ofMinSize(1)
        .ofMaxSize(3)
        .map(parts -> String.join(joint, parts));
  }

  @Provide
  Arbitrary<String> pages() {
    Arbitrary<String> inline =
        of(
            WORDS,
            " ",
            "@",
            "<b>@</b>",
            "<mi-color>@</mi-color>",
            "<A HREF=x title='@'>@</A>",
            "@ <code>el pan</code>",
            "@<!-- el pan -->",
            "@ <svg><text>@</text></svg>",
            "<span translate=no>el pan</span> @");
    return of(
        inline,
        "\r\n",
        "<p>@</p>",
        "<ul><li>@<li>@</ul>",
        "<div translate=no>el pan<p translate=''>@</div>",
        "<table><tr><td>@</table><script>el < pan</script>",
        "<x-card><h1>@</h1></x-card>");
  }

  @Property(tries = 100, seed = "7")
  void html(@ForAll("pages") String page, @ForAll boolean marked) {
    assertRoundTrip(Format.HTML, (marked ? "\uFEFF" : "") + page);
  }

  @Provide
  Arbitrary<String> notes() {
    Arbitrary<String> inline =
        of(
            WORDS,
            " ",
            "@",
            "**@**",
            "~@~",
            "[@](/a \"@\")",
            "@ `el pan`",
            "@ [[el pan]]",
            "[[el pan|@]]",
            "@ ![@](a.png)",
            "@ #12");
    return of(
        inline,
        "\n\n",
        "@",
        "## @ {#pan .el}",
        "- @\n- @",
        "> [!tip] @\n> @",
        "!!! note\n\n    @",
        "| @ |\n|---|\n| @ |",
        "<div translate=no>\n\nel pan\n\n</div>\n\n@");
  }

  @Property(tries = 100, seed = "7")
  void markdown(@ForAll("notes") String note, @ForAll boolean matter) {
    assertRoundTrip(Format.MARKDOWN, (matter ? "---\n# el pan\na: el pan\n---\n" : "") + note);
  }

  @Provide
  Arbitrary<String> cues() {
    Arbitrary<String> lines =
        of(
            WORDS,
            "\n",
            "Hay @.",
            "- @.",
            "<i>Hay @.</i>",
            "Hay {b}@{/b} aquí.",
            "{\\an8}Hay @.\\NHay @.",
            "[Rosa] Hay @.",
            "Nieves: Hay @.",
            "Hay <00:00:01.500>gato.");
    return of(lines, "\n", "7\n00:00:01.000 --> 00:00:02.000 align:start\n@\n");
  }

  @Property(tries = 100, seed = "7")
  void subtitles(@ForAll("cues") String cues, @ForAll boolean vtt) {
    assertRoundTrip(vtt ? Format.VTT : Format.SRT, (vtt ? "WEBVTT\n\n" : "") + cues);
  }
}
