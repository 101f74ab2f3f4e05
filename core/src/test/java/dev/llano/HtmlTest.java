package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the HTML and SVG specifications ask of a translator. */
class HtmlTest {
  private static final TranslateOptions HTML =
      TranslateOptions.of(Level.NEUTRAL).withFormat(Format.HTML);

  private final FakeEngine engine = new FakeEngine();

  private String translate(String page) {
    return new ReadabilityTranslator(engine).translate(page, HTML).text();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          # Custom elements
          <p>La casa <mi-color>roja</mi-color> es.</p> => <p>The <mi-color>red</mi-color> house is.</p>
          <li>La <x-a>casa</x-a> <o:p>roja</o:p> => <li>The <o:p>red</o:p> <x-a>house</x-a>
          <x-card>Casa</x-card> <x-card>roja</x-card> => <x-card>House</x-card> <x-card>red</x-card>
          La casa <x-a translate=no>el pan</x-a> es. => The house <x-a translate=no>el pan</x-a> is.
          <p>Ve <x-a></x-a> la <x-b/> casa</p> => <p>See <x-a></x-a> the <x-b/> house</p>
          # References without a semicolon
          <p>&copy 2026 el ni&ntildeo bebe caf&eacute</p> => <p>&copy 2026 the child drinks coffee</p>
          El ni&#241o&nbspbebe &amp come => The child drinks &amp; eats
          <a title="El caf&eacute y ni&ntildeo"> => <a title="The coffee and ni&amp;ntildeo">
          # Language and the translate attribute
          El <i xml:lang="fr">pan</i> come => The <i xml:lang="fr">pan</i> eats
          <div lang=fr><p xml:lang=es-MX>El pan</p></div> => <div lang=fr><p xml:lang=en>The bread</p></div>
          <div translate="no">Casa <p translate="">El perro</p></div> => <div translate="no">Casa <p translate="">The dog</p></div>
          <b translate=NO>Casa <i translate>perro</i></b> => <b translate=NO>Casa <i translate>dog</i></b>
          <div translate=no><p translate=maybe>Casa</div> => <div translate=no><p translate=maybe>Casa</div>
          # Attributes
          <img src=a.png alt=Perro> => <img src=a.png alt="Dog">
          El <a title = Casa href=b>pan</a><img alt=12><img alt={{casa}}> => The <a title = "House" href=b>bread</a><img alt=12><img alt={{casa}}>
          <table><tr><th abbr="Casa" title="El pan | La casa"> => <table><tr><th abbr="House" title="The bread | The house">
          # SVG
          <svg><title>Casa</title><desc>Pan</desc><text x="1">El perro</text><text>Agua</text></svg> => <svg><title>House</title><desc>Bread</desc><text x="1">The dog</text><text>Water</text></svg>
          La casa <svg><path d="M0"/><title>Pan</title></svg> roja es => The red house <svg><path d="M0"/><title>Bread</title></svg> is
          <svg><text>La casa <tspan aria-label="Pan">roja</tspan></text></svg> => <svg><text>The <tspan aria-label="Bread">red</tspan> house</text></svg>
          <svg><text><tspan y=1>Pan</tspan><tspan y=2>Agua</tspan></text></svg> => <svg><text><tspan y=1>Bread</tspan><tspan y=2>Water</tspan></text></svg>
          <svg><style>el{}</style><metadata>el pan</metadata><text translate=no>Pan</text></svg> Pan => <svg><style>el{}</style><metadata>el pan</metadata><text translate=no>Pan</text></svg> Bread
          # What a form submits
          <select><option>Pan</option><option selected> El  agua <option value=a>Casa<option>12</select> => <select><option value="Pan">Bread</option><option value="El agua" selected> The water <option value=a>House<option>12</select>
          <select><option title="Pan">12</select> => <select><option title="Bread">12</select>
          <datalist><option>Pan &amp; "agua" y</datalist> => <datalist><option value="Pan &amp; &quot;agua&quot; y">Bread &amp; "water" and</datalist>
          <input type=submit name=a value="Abre"><input type=submit value="Abre"><input value="Pan"> => <input type=submit name=a value="Abre"><input type=submit value="Open"><input value="Pan">
          # Raised endings
          <p>En el 3<sup>er</sup> piso y la 2.<sup>a</sup> puerta.</p> => <p>In the 3rd piso and the 2nd door.</p>
          La casa n.<sup>o</sup> 4 tiene 10<sup>3</sup> y 2020<sup>a</sup> => The house No. 4 has 10<sup>3</sup> and 2020<sup>a</sup>
          """)
  void pages(String source, String expected) {
    assertThat(translate(source)).isEqualTo(expected);
  }

  @Test
  void anUnquotedValueMayBecomeSeveralWords() {
    String page =
        new ReadabilityTranslator(engine)
            .translate("<img alt=Ñu src=a>", HTML.withGlossary(Map.of("ñu", "Blue \"gnu\" src=b")))
            .text();
    assertThat(Jsoup.parse(page).select("img").first().attributes().asList())
        .extracting(Map.Entry::getValue)
        .containsExactly("Blue \"gnu\" src=b", "a");
  }

  @Test
  void aByteOrderMarkStaysAsItMayDeclareTheEncoding() {
    assertThat(translate("\uFEFF<p>El perro")).isEqualTo("\uFEFF<p>The dog");
    assertThat(translate("\uFEFFEl perro")).isEqualTo("\uFEFFThe dog");
  }
}
