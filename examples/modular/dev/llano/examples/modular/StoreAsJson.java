package dev.llano.examples.modular;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.llano.Format;
import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import dev.llano.TranslateOptions;
import dev.llano.Translation;
import java.io.IOException;

/** Translates a page, stores the result as JSON, and prints what it reads back. */
public final class StoreAsJson {
  private static final String PAGE =
      "<p>El paciente tiene <b>hipertensión</b>.</p>"
          + "<p>Je voudrais réserver une chambre pour deux personnes.</p>";

  private StoreAsJson() {}

  public static void main(String[] args) throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    TranslateOptions options =
        TranslateOptions.of(Level.COMPLEX).withFormat(Format.HTML).withExplanations(true);
    try (ReadabilityTranslator translator = ReadabilityTranslator.create()) {
      Translation translation = translator.translateAsync(PAGE, options).join();
      String json = mapper.writeValueAsString(translation);

      Translation stored = mapper.readValue(json, Translation.class);
      System.out.println(stored.sentences().get(0).text());
      stored.warningDetails().forEach(warning -> System.out.println(warning.kind()));
      System.out.println("Read back unchanged: " + stored.equals(translation));
    }
  }
}
