package dev.llano.internal.document;

import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Span;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what opens a line of subtitles to say who speaks, or how: "Rosa:", "[Rosa]", "(ríe)". */
record Speakers(LanguageRules language) {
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

  /** Whether a text is a label with a name, and nothing more. */
  boolean isLabel(String text) {
    return LABEL.matcher(text).matches()
        && find(text + " A", false).filter(Label::isName).isPresent();
  }

  /** {@code runsOn} says whether the line before stops in the middle of a sentence. */
  Optional<Label> find(String line, boolean runsOn) {
    Matcher label = LABEL.matcher(line);
    if (!label.lookingAt()) {
      return Optional.empty();
    }
    String group =
        label.group("bare") != null ? "bare" : label.group("square") != null ? "square" : "round";
    String words = label.group(group);
    String speech = CueTag.strip(line.substring(label.end())).strip();
    boolean name =
        Span.words(words).stream().allMatch(word -> language.namesSpeaker(word.of(words)));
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
}
