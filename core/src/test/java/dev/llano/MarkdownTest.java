package dev.llano;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** CommonMark's corners, and what site generators add to it. A pilcrow is a line end. */
class MarkdownTest {
  private static final TranslateOptions MARKDOWN =
      TranslateOptions.of(Level.NEUTRAL).withFormat(Format.MARKDOWN);

  private final FakeEngine engine = new FakeEngine();

  private String translate(String text, TranslateOptions options) {
    return new ReadabilityTranslator(engine).translate(text, options).text();
  }

  private void assertTranslates(String source, String expected) {
    for (String lineEnd : new String[] {"\n", "\r\n"}) {
      assertThat(translate(source.replace("¶", lineEnd), MARKDOWN))
          .isEqualTo(expected.replace("¶", lineEnd));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "---¶# la casa¶plantilla: el pan¶---",
        "---¶¶# la casa¶¶título: el pan¶...",
        "--- ¶\"la casa\": el pan¶---",
        "---¶# la casa¶---",
        "+++¶# la casa¶[casa]¶pan = \"el pan\"¶+++"
      })
  void frontMatterStays(String matter) {
    assertTranslates(matter + "¶¶El perro¶", matter + "¶¶The dog¶");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '¦',
      textBlock =
          """
          ---¶# La casa¶¶El perro come.¶¶---¶ => ---¶# The house¶¶The dog eats.¶¶---¶
          # Anchors and attributes
          ¦## La casa roja {#casa .tabla}¶¦ => ¦## The red house {#casa .tabla}¶¦
          La casa roja {: #año lang="es" }¶===¶ => The red house {: #año lang="es" }¶===¶
          La [casa](a){.el .pan} roja => The red [house](a){.el .pan}
          La casa roja ^el-pan => The red house ^el-pan
          [Ve](#el-niño) y [ve](#el-ni%C3%B1o-1)¶# El niño¶# Pan¶# El *niño* => [See](#el-niño) and [see](#el-ni%C3%B1o-1)¶# The child<a id="el-niño"></a>¶# Bread¶# The *child*<a id="el-niño-1"></a>
          # Admonitions
          !!! warning¶¶    El perro come.¶¶        el pan¶¶Hola => !!! warning¶¶    The dog eats.¶¶        el pan¶¶Hello
          ???+ casa el "La *casa*"¶    El perro.¶¶    !!! tip¶        El gato. => ???+ casa el "The *house*"¶    The dog.¶¶    !!! tip¶        The cat.
          === "Casa"¶¶    El perro => === "House"¶¶    The dog
          > [!tip] La casa¶> roja es.¶¶> [!CASA]-¶> Agua => > [!tip] The house¶> red is.¶¶> [!CASA]-¶> Water
          :::tip[La casa]¶El perro¶:::¶::: warning El pan¶Agua¶::: => :::tip[The house]¶The dog¶:::¶::: warning The bread¶Water¶:::
          ```¶!!! el "pan"¶[[a|el pan]]¶```¶Pan => ```¶!!! el "pan"¶[[a|el pan]]¶```¶Bread
          # Wiki links
          Abre [[La casa de *el* pan]] y ![[el pan.png|casa]] come. => Open [[La casa de *el* pan]] and ![[el pan.png|casa]] eats.
          La [[El pan#la casa|casa]] roja y [[1]](a) => The red [[El pan#la casa|house]] and [[1]](a)
          | [[El pan\\|agua]] | Sí |¶|-|-| => | [[El pan\\|water]] | Yes |¶|-|-|
          # Pairs of signs
          Compra ~agua~ pan y la ==casa== ~~roja~~. => Purchases ~water~ bread and the ~~red~~ ==house==.
          El ~~pan de ~5~~ es => The ~~bread of ~5~~ is
          La casa ~**roja**~ => The ~**red**~ house
          Tiene de ~5 a ~10 y (~2) y (~3) con a == b => Has of ~5 a ~10 and (~2) and (~3) with a == b
          El ni&ntilde;o y el &copy pan => The child and the &copy bread
          # HTML
          <div translate="no">¶¶La casa¶¶- [el pan](a "el pan")¶¶<p>Agua</p>¶¶</div>¶¶El perro => <div translate="no">¶¶La casa¶¶- [el pan](a "el pan")¶¶<p>Agua</p>¶¶</div>¶¶The dog
          <div class=notranslate>¶¶<div translate="">¶¶Pan¶¶</div>¶¶Pan¶¶</div>¶<p>Pan</p> => <div class=notranslate>¶¶<div translate="">¶¶Bread¶¶</div>¶¶Pan¶¶</div>¶<p>Bread</p>
          <div lang="fr">¶¶Pan => <div lang="fr">¶¶Pan
          La casa¶{: translate="no"}¶¶Pan => La casa¶{: translate="no"}¶¶Bread
          El <span translate=no><span>pan</span> y agua</span> y <img alt="pan"> => The <span translate=no><span>pan</span> y agua</span> and <img alt="bread">
          En el 3<sup>er</sup> piso => In the 3rd piso
          # Titles
          Ve [el pan](a.html "La casa") y ![](b 'El gato' ) y [12](c (Agua)). => See [the bread](a.html "The house") and ![](b 'The cat' ) and [12](c (Water)).
          Ve [el pan][a] y [agua](el(pan)).¶¶[a]: /el/pan "La \\"casa\\" es" => See [the bread][a] and [water](el(pan)).¶¶[a]: /el/pan "The \\"house\\" is"
          """)
  void documents(String source, String expected) {
    assertTranslates(source, expected);
  }

  @Test
  void aTranslationCannotEndATitle() {
    assertThat(
            translate(
                "[1](a \"ñu\") [2](a 'ñu') [3](a (ñu))",
                MARKDOWN.withGlossary(Map.of("ñu", "gnu's (\"x\")"))))
        .isEqualTo(
            "[1](a \"gnu's (\\\"x\\\")\") [2](a 'gnu\\'s (\"x\")') [3](a (gnu's \\(\"x\"\\)))");
  }

  @Test
  void anIssueNumberKeepsItsSign() {
    engine.fault = text -> text.replace("#", "# ");
    assertTranslates("El perro come en #12 y (#345).", "The dog eats in #12 and (#345).");
    engine.fault = text -> "# 12 is the house";
    assertTranslates("La casa es #12", "#12 is the house");
  }
}
