package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatTest {
  private final FakeEngine engine = new FakeEngine();

  private String translate(Format format, String text) {
    return new ReadabilityTranslator(engine)
        .translate(text, TranslateOptions.of(Level.NEUTRAL).withFormat(format))
        .text();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          <H2 class=a>La casa</H2> => <H2 class=a>The house</H2>
          <p>La <b>casa</b> <a href="/la/casa">roja</a>.</p> => <p>The <a href="/la/casa">red</a> <b>house</b>.</p>
          <b>El <i>perro</i> come.</b> El gato <i>bebe. Hola</i> gato. => <b>The <i>dog</i> eats.</b> The cat <i>drinks. Hello</i> cat.
          Abre <code>la casa</code> y <span translate="no">el <b>pan</b></span>. => Open <code>la casa</code> and <span translate="no">el <b>pan</b></span>.
          <div translate=no>Hola<p translate=yes>Hola</div><pre>Hola</pre> => <div translate=no>Hola<p translate=yes>Hello</div><pre>Hola</pre>
          <script>var a = "<b>el perro";</script><style>el{}</style>Hola<!-- hola --> => <script>var a = "<b>el perro";</script><style>el{}</style>Hello<!-- hola -->
          El ni&ntilde;o &amp; el gato &lt;b&gt; en https://example.com/?a=1&amp;b. => The child &amp; the cat &lt;b&gt; in https://example.com/?a=1&amp;b.
          <html lang="es"><title>La casa</title>El <img alt='El perro' src="el.png"> gato => <html lang="en"><title>The house</title>The <img alt='The dog' src="el.png"> cat
          Hola<br>El perro come pan<br/>en la casa => Hello<br>The dog eats bread<br/>in the house
          El agua es H<sub>2</sub>O<sup><a href="#n">1</a></sup>. => The water is H<sub>2</sub>O<sup><a href="#n">1</a></sup>.
          <ul><li>El perro<li>El gato</ul><table><tr><td>Hola<td>Sí</table> => <ul><li>The dog<li>The cat</ul><table><tr><td>Hello<td>Yes</table>
          <b>Hola:</b> el perro <span>*</span> => <b>Hello:</b> the dog <span>*</span>
          <p lang=en>El perro</p>El <i lang="fr">pan</i> come => <p lang=en>The dog</p>The <i lang="fr">pan</i> eats
          <div lang="en-US"><p>They come with us.<p>El gato bebe.</div> => <div lang="en-US"><p>They come with us.<p>The cat drinks.</div>
          <span lang=EN-US>El perro come</span> <span lang=EN-US>agua</span> => <span lang=EN-US>The dog eats</span> <span lang=EN-US>water</span>
          El perro ve <i lang=en>Come with me</i> y <i lang=en>come</i>. => The dog see <i lang=en>Come with me</i> and <i lang=en>come</i>.
          <html xml:lang="es" lang="es">Hola => <html xml:lang="en" lang="en">Hello
          <html lang=en><meta property="og:title" content="La casa">Agua => <html lang=en><meta property="og:title" content="The house">Water
          <span>Pan</span><span>12</span><span>Agua</span> => <span>Bread</span><span>12</span><span>Water</span>
          <span>El pe</span><span>rro</span> => <span>The dog</span><span></span>
          El </i>perro come => The </i>dog eats
          """)
  void html(String source, String expected) {
    assertThat(translate(Format.HTML, source)).isEqualTo(expected);
  }

  @Test
  void whatAModelWritesCannotBecomeMarkup() {
    engine.fault = text -> text + " <script>\"*&";
    assertThat(translate(Format.HTML, "<p title=\"Agua\">Agua</p>"))
        .isEqualTo(
            "<p title=\"Water &lt;script&gt;&quot;*&amp;\">Water &lt;script&gt;\"*&amp;</p>");
    assertThat(translate(Format.MARKDOWN, "Agua")).isEqualTo("Water \\<script\\>\"\\*&");
  }

  @Test
  void linksOfAMenuAreTranslatedOneByOne() {
    translate(
        Format.HTML, "<nav><a href=a>Casa</a> <a href=b>Perro</a> | <a href=c>Gato</a></nav>");
    assertThat(engine.inputs()).containsExactly("Casa", "Perro", "Gato");
  }

  @Test
  void breadcrumbsAreItemsAndAButtonInASentenceIsAWord() {
    translate(
        Format.HTML, "<p><a href=a>Casa</a> &gt; <b>Perro</b><p>Abre <button>Pan</button> y come.");
    assertThat(engine.inputs()).containsExactly("Casa", "Perro", "Abre Pan y come.");
  }

  @Test
  void formulasAndAdmonitionsStayButPricesAreProse() {
    String template =
        "::: el perro\n%s $el *y* la$ %s `$a` `b$`.\n:::\n\n$$\nel = la\n- y\n$$\n\n$5 %s $6\n";
    assertThat(translate(Format.MARKDOWN, template.formatted("Abre", "con", "y")))
        .isEqualTo(template.formatted("Open", "with", "and"));
  }

  @Test
  void dotsThatLeadToTheNextCueDoNotEndTheSentence() {
    String template =
        "1\n0:00:01,0 --> 0:00:02,0\nJOSÉ LUIS: %s...\n\n2\n0:00:02,0 --> 0:00:03,0\n...%s\n";
    assertThat(translate(Format.SRT, template.formatted("El perro come", "en la casa.")))
        .isEqualTo(template.formatted("The dog eats", "in the house."));
    assertThat(engine.inputs()).containsExactly("El perro come en la casa.");
  }

  @Test
  void markdown() {
    String template =
        """
        ---
        title: el perro
        ---
        # %s

        > %s **%s** `el perro`
        > %s [%s](https://example.com/el_perro) \\*%s\\*.

        - [x] %s ![%s](el.png)
        - %s ~~%s~~[^1] <kbd>el</kbd>

        ```
        el perro
        ```

            el perro

        | %s | %s |
        |---|---|
        | %s | 3 |

        <div>%s</div>

        [^1]: %s %s.
        """;
    Object[] spanish =
        "La casa,El,perro,come,pan,y,Hola,El gato,El,gato,Agua,Pan,Sí,Hola,El,niño".split(",", -1);
    Object[] english =
        "The house,The,dog,eats,bread,and,Hello,The cat,The,cat,Water,Bread,Yes,Hello,The,child"
            .split(",", -1);
    assertThat(translate(Format.MARKDOWN, template.formatted(spanish)).replace("\n> ", " "))
        .isEqualTo(template.formatted(english).replace("\n> ", " "));
  }

  @Test
  void aShortcutLinkKeepsItsLabel() {
    assertThat(translate(Format.MARKDOWN, "Ve [la casa].  \nHola\n\n[la casa]: /casa\n"))
        .isEqualTo("See [the house][la casa].  \nHello\n\n[la casa]: /casa\n");
  }

  @Test
  void aSentenceThatSpansCuesIsTranslatedWhole() {
    String template =
        """
        1
        00:00:01,000 --> 00:00:02,000
        {\\an8}<i>%s</i>

        2
        00:00:02,100 --> 00:00:03,000
        <i>%s</i>

        3
        00:00:04,000 --> 00:00:05,000
        - %s
        - <b>%s</b> %s
        """
            .replace("\n", "\r\n");
    assertThat(
            translate(
                Format.SRT,
                template.formatted(
                    "El perro come en la casa", "roja con el gato.", "Hola", "el", "pan")))
        .isEqualTo(
            template.formatted(
                "The dog eats in the red house", "with the cat.", "Hello", "the", "bread"));
    assertThat(engine.inputs()).first().isEqualTo("El perro come en la casa roja con el gato.");
  }

  @Test
  void aCueIsNeverLeftEmpty() {
    engine.fault = text -> "Yes.";
    String template = "1\n0:00:01,0 --> 0:00:02,0\n%s\n\n2\n0:00:02,0 --> 0:00:03,0\n%s\n";
    assertThat(translate(Format.SRT, template.formatted("Claro que", "sí.")))
        .isEqualTo(template.formatted("Yes.", "..."));
  }

  @Test
  void webVttKeepsNotesNamesAndSettings() {
    String template =
        """
        WEBVTT - el perro

        NOTE el perro

        el gato
        00:01.000 --> 00:02.000 align:start
        <v El Niño>%s &amp; <c.roja>%s</c>

        NOTE
        la casa
        """;
    assertThat(translate(Format.VTT, template.formatted("Pan", "agua")))
        .isEqualTo(template.formatted("Bread", "water"));
  }

  @Test
  void textThatIsNotSubtitlesIsRefused() {
    assertThatThrownBy(() -> translate(Format.SRT, "El perro."))
        .hasMessageContaining("not subtitles");
    assertThatThrownBy(() -> translate(Format.SRT, "1\n00:0x --> 00:02\nHola"))
        .hasMessageContaining("Line 2");
  }

  @ParameterizedTest
  @CsvSource({
    "TEXT,a,2500001,characters",
    "TEXT,'Sí. ',60001,sentences",
    "HTML,<div>,300,nested",
    "HTML,<br>,100001,tags",
    "MARKDOWN,>,300,nested",
    "MARKDOWN,*a*,60000,marks"
  })
  void textOverALimitIsRefusedBeforeAnyTranslation(
      Format format, String unit, int count, String limit) {
    assertThatThrownBy(() -> translate(format, unit.repeat(count)))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining(limit);
    assertThat(engine.requests).isEmpty();
  }
}
