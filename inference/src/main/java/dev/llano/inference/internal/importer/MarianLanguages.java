package dev.llano.inference.internal.importer;

import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelException.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds which language a Marian checkpoint translates from. Its {@code config.json} is silent. */
final class MarianLanguages {
  /** The file in which Transformers keeps the languages. A checkpoint may lack it. */
  static final String FILE = "tokenizer_config.json";

  private static final Pattern NAME =
      Pattern.compile("opus-mt-(?:tc-(?:bible-)?(?:big|base)-)?(\\w+)-(\\w+)");

  private MarianLanguages() {}

  /**
   * Returns an ISO 639-1 code, or {@code mul} for a group or a language that has none. It asks the
   * tokenizer's settings, then the model's name and that of its parent, and else assumes Spanish.
   */
  static String source(String name, Config config) throws IOException {
    Path file = config.file().resolveSibling(FILE);
    if (Files.isRegularFile(file)) {
      Config tokenizer = Config.read(file);
      String source = tokenizer.text("source_lang", "");
      if (!source.isBlank()) {
        return intoEnglish(source, tokenizer.text("target_lang", "en"), file.toString());
      }
    }
    for (String known : List.of(name, config.text("_name_or_path", ""))) {
      Matcher pair = NAME.matcher(known);
      if (pair.find()) {
        return intoEnglish(pair.group(1), pair.group(2), "The name " + known);
      }
    }
    return "es";
  }

  private static String intoEnglish(String source, String target, String witness) {
    if (!code(target).equals("en")) {
      throw new ModelException(
          Problem.UNSUPPORTED,
          "%s says that the model translates into '%s', and Llano runs only models into English."
              .formatted(witness, target));
    }
    return code(source);
  }

  /** Reads "fr", "fra" and "fr_CA" alike. */
  private static String code(String language) {
    String bare =
        language.replaceFirst("[-_](?:[A-Z]{2}|[A-Z][a-z]{3})$", "").toLowerCase(Locale.ROOT);
    return Arrays.stream(Locale.getISOLanguages())
        .filter(
            code -> code.equals(bare) || Locale.forLanguageTag(code).getISO3Language().equals(bare))
        .findFirst()
        .orElse("mul");
  }
}
