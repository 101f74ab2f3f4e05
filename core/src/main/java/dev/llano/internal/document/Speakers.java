package dev.llano.internal.document;

import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Morphology;
import dev.llano.internal.text.Span;
import dev.llano.internal.text.WordLists;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what opens a line of subtitles to say who speaks, or how: "Rosa:", "[Rosa]", "(ríe)". */
final class Speakers {
  private static final String WORD = "\\p{Lu}[\\p{L}'’-]{1,20}+\\.?";
  private static final String END = "(?:\\h++|$|(?=</|\\{[/\\\\]))";
  private static final Pattern LABEL =
      Pattern.compile(
          "(?:\\[(?<square>[^\\[\\]<>{}]{1,40}+)\\]|\\((?<round>[^()<>{}]{1,40}+)\\)(?!\\h*+\\p{Ll}))"
              + ":?"
              + END
              + "|(?<bare>%1$s(?: (?:%1$s|\\d{1,2})){0,2})(?: \\((?<aside>[^()<>{}]{1,30}+)\\))?"
                  .formatted(WORD)
              + ":"
              + END);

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

  /**
   * A label.
   *
   * @param length its characters, with the space after it
   * @param prose its words if they are to be translated, and nothing if they are a name
   * @param aside how the words are spoken, or nothing
   */
  record Label(int length, Span prose, Span aside) {
    boolean isName() {
      return prose.length() == 0;
    }
  }

  private Speakers() {}

  /** Whether a text is a label with a name, and nothing more. */
  static boolean isLabel(String text) {
    return LABEL.matcher(text).matches()
        && find(text + " A", false).filter(Label::isName).isPresent();
  }

  /** {@code runsOn} says whether the line before stops in the middle of a sentence. */
  static Optional<Label> find(String line, boolean runsOn) {
    Matcher label = LABEL.matcher(line);
    if (!label.lookingAt()) {
      return Optional.empty();
    }
    String group =
        label.group("bare") != null ? "bare" : label.group("square") != null ? "square" : "round";
    String words = label.group(group);
    String speech = CueTag.strip(line.substring(label.end())).strip();
    boolean name = Span.words(words).stream().allMatch(word -> isName(word.of(words)));
    boolean capitals = words.chars().noneMatch(Character::isLowerCase);
    // "Escucha: no hay tiempo" is a sentence, and so is "Le dije a / Rosa: ven".
    boolean doubtful = speech.isEmpty() || Wrapping.startsInLowerCase(speech);
    if (!group.equals("square") && !capitals && doubtful && (runsOn || !name)) {
      return Optional.empty();
    }
    Span none = new Span(0, 0);
    return Optional.of(
        new Label(
            label.end(),
            name ? none : new Span(label.start(group), label.end(group)),
            label.group("aside") == null
                ? none
                : new Span(label.start("aside"), label.end("aside"))));
  }

  private static boolean isName(String word) {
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
