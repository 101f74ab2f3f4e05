package dev.llano.internal.source;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Sees from an adjective that an unnamed subject is a woman: "llegó cansada" is "she came tired".
 */
final class Feminine {
  /** The adjectives are said of people alone; "quedó destruida" is "it was destroyed". */
  private static final Pattern OPENING =
      NumberWords.pattern(
          "(?:no )?(?:se )?(?:\\w+ó|está|es|fue|parece|sigue|vive|siente|puso|estuvo) (?:muy |tan )?"
              + "(?:sol|cansad|content|enferm|preocupad|enfadad|enojad|dormid|asustad|nervios|callad"
              + "|sorprendid|orgullos|embarazad|casad|enamorad|maread|viud|solter|desmayad)a\\b"
              + "(?! (?:a|la|una|su|mi|tu|esta|esa|(?-i:\\p{Lu}\\w*))\\b)[^?]*");

  private Feminine() {}

  /** Returns the words that the translation may start with; none if it is free. */
  static List<String> openings(String sentence) {
    return OPENING.matcher(sentence).matches() ? List.of("She", "She's") : List.of();
  }
}
