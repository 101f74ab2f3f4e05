import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.llano.Format;
import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import dev.llano.TranslateOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** For translate_cases.py: reads JSON texts by format, and writes each one's text at each level. */
final class AllLevels {
  private AllLevels() {}

  public static void main(String[] args) throws IOException {
    ObjectMapper json = new ObjectMapper();
    Map<String, List<Map<Level, String>>> results = new LinkedHashMap<>();
    try (ReadabilityTranslator translator = ReadabilityTranslator.create()) {
      for (var group : json.readTree(System.in).properties()) {
        List<String> texts = new ArrayList<>();
        group.getValue().forEach(text -> texts.add(text.asText()));
        TranslateOptions options =
            TranslateOptions.of(Level.NEUTRAL).withFormat(Format.valueOf(group.getKey()));
        results.put(group.getKey(), new ArrayList<>());
        for (var levels : translator.translateAllAtAllLevels(texts, options)) {
          Map<Level, String> byLevel = new LinkedHashMap<>();
          levels.forEach((level, translation) -> byLevel.put(level, translation.text()));
          results.get(group.getKey()).add(byLevel);
        }
      }
    }
    System.out.write(json.writeValueAsString(results).getBytes(UTF_8));
    System.out.flush();
  }
}
