package dev.llano.documents;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads JSON, also with comments, trailing commas, NaN or one value a line. */
final class JsonFile {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .build();

  private JsonFile() {}

  static Document read(Path path) throws IOException {
    TextFile file = TextFile.read(path);
    List<Unit> units = new ArrayList<>();
    try (JsonParser parser = JSON.createParser(file.text.toCharArray())) {
      try {
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
          JsonStreamContext context = parser.getParsingContext();
          if (token == JsonToken.VALUE_STRING && Values.isProse(key(context), parser.getText())) {
            int start = (int) parser.currentTokenLocation().getCharOffset();
            int end = (int) parser.currentLocation().getCharOffset();
            units.add(
                Unit.string(
                    context.pathAsPointer().toString(),
                    parser.getText(),
                    english -> file.replace(start, end, quote(english))));
          }
        }
      } catch (JsonProcessingException e) {
        throw new FaultyFileException(
            "line %d is not valid JSON: %s"
                .formatted(parser.currentLocation().getLineNr(), e.getOriginalMessage()),
            e);
      }
    }
    return file.document(units);
  }

  static String quote(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  private static String key(JsonStreamContext context) {
    return requireNonNullElse(
        (context.inArray() ? context.getParent() : context).getCurrentName(), "");
  }
}
