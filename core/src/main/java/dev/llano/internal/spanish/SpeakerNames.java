package dev.llano.internal.spanish;

import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Morphology;
import dev.llano.internal.text.WordLists;
import java.util.Locale;
import java.util.Set;

/** Tells a speaker's name in subtitles from a part that someone plays. */
final class SpeakerNames {
  /** Parts that people play, and sounds, which the dictionary also has as surnames. */
  private static final Set<String> NO_NAMES =
      WordLists.set(
          """
          hombre mujer niño niña chico chica madre padre mamá papá abuelo abuela señor señora doctor
          doctora rey reina juez soldado maestro maestra guardia voz todos coro música silencio mira
          bueno nota sr sra srta dra
          """);

  /** Given names that are also words, not all of which the dictionary has as names. */
  private static final Set<String> NAMES =
      WordLists.set(
          """
          alba alma amparo ángel ángeles angustias asunción aurora azucena belén blanca candela
          caridad celeste clara concha consuelo cruz dolores domingo dulce encarna esperanza estrella
          flor gloria inmaculada jacinto julio lola lucero luna luz mar margarita marina mercedes
          milagros nieves paloma paz perla pilar remedios reyes rocío rosa rosario salvador santos
          socorro sol soledad victoria violeta
          """);

  private SpeakerNames() {}

  static boolean isName(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    if (word.equals(lower) || NO_NAMES.contains(lower)) {
      return Character.isDigit(word.charAt(0));
    }
    return NAMES.contains(lower)
        || !Morphology.knows(lower)
        || Morphology.of(word.charAt(0) + lower.substring(1)).stream()
            .anyMatch(Analysis::isPersonalName);
  }
}
