package dev.llano.examples;

import dev.llano.Format;
import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import dev.llano.TranslateOptions;
import dev.llano.Translation;
import java.util.Map;

/** Translates part of a web page for patients, with the clinic's own terms. */
public final class HtmlWithGlossary {
  private HtmlWithGlossary() {}

  /** Prints the translated HTML, and any warnings on standard error. */
  public static void main(String[] args) {
    String html =
        "<p>Guarde la <b>insulina</b> en la nevera. Pida una cita en el"
            + " <a href=\"/citas\">Portal Salud</a>.</p>";
    TranslateOptions options =
        TranslateOptions.of(Level.VERY_SIMPLE)
            .withFormat(Format.HTML)
            .withGlossary(Map.of("insulina", "insulin", "Portal Salud", "Portal Salud"));
    try (ReadabilityTranslator translator = ReadabilityTranslator.create()) {
      Translation translation = translator.translate(html, options);
      System.out.println(translation.text());
      translation.warnings().forEach(System.err::println);
    }
  }
}
