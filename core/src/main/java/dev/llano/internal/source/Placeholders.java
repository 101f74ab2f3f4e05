package dev.llano.internal.source;

import static com.google.common.base.Preconditions.checkArgument;

import dev.llano.internal.lexicon.WordLists;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Fills the braces in an expression's English. The head of {@code expressions.txt} lists them. */
final class Placeholders {
  static final Map<String, String> BODY =
      WordLists.pairs(
          """
          cabeza:head cara:face ojo:eye ojos:eyes oído:ear oídos:ears oreja:ear orejas:ears
          nariz:nose boca:mouth labio:lip labios:lips lengua:tongue muela:tooth muelas:teeth
          diente:tooth dientes:teeth encías:gums mandíbula:jaw garganta:throat cuello:neck
          hombro:shoulder hombros:shoulders espalda:back pecho:chest costado:side costillas:ribs
          estómago:stomach barriga:stomach tripa:stomach vientre:belly abdomen:abdomen cadera:hip
          brazo:arm brazos:arms codo:elbow muñeca:wrist mano:hand manos:hands dedo:finger
          dedos:fingers pierna:leg piernas:legs muslo:thigh rodilla:knee rodillas:knees
          tobillo:ankle tobillos:ankles pie:foot pies:feet talón:heel piel:skin cuerpo:body
          huesos:bones músculos:muscles articulaciones:joints corazón:heart
          """);

  private static final Pattern BRACES = Pattern.compile("\\{([^}]*)}");
  private static final List<String> NAMES = List.of("I", "me", "my", "am");
  private static final Map<String, List<String>> PERSONS =
      Map.of(
          "me", List.of("I", "me", "my", "am"),
          "te", List.of("you", "you", "your", "are"),
          "os", List.of("you", "you", "your", "are"),
          "nos", List.of("we", "us", "our", "are"));

  private Placeholders() {}

  /** Fills them from the sentence's words up to the expression's end, the nearest first. */
  static String fill(String english, List<Word> upToEnd) {
    return BRACES
        .matcher(english)
        .replaceAll(
            found -> {
              String name = found.group(1);
              checkArgument(
                  name.equals("part") || NAMES.contains(name), "not a placeholder: %s", english);
              return name.equals("part")
                  ? nearest(BODY, upToEnd, english)
                  : nearest(PERSONS, upToEnd, english).get(NAMES.indexOf(name));
            });
  }

  private static <T> T nearest(Map<String, T> table, List<Word> words, String english) {
    for (int i = words.size() - 1; i >= 0; i--) {
      T found = table.get(words.get(i).lower());
      if (found != null) {
        return found;
      }
    }
    throw new IllegalArgumentException("its pattern has no word to fill this: " + english);
  }
}
