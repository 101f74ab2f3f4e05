package dev.llano.internal.spanish;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.llano.internal.text.ShippedText;
import dev.llano.internal.text.Span;
import dev.llano.internal.text.Term;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Knows the English of buttons, field names and the formulas of letters. A model has no context to
 * go by in these, and translates the words: "Guardar" as "Keep", "Un saludo" as "A greeting".
 */
final class PhraseBook {
  private static final Pattern PHRASE =
      Pattern.compile(
          "[^\\p{L}\\p{N}]{0,20}+(\\p{Lu}\\p{L}*+(?: \\p{L}++){0,8}+)[^\\p{L}\\p{N}]*+");
  private static final Pattern SALUTATION =
      Pattern.compile("((?:Estimad|Querid|Apreciad)[oa]s?(?:/as?)?) [\\p{L}. \\uFFFC{}]{1,50}[,:]");
  private static final Map<String, String> ENGLISH = read();

  private PhraseBook() {}

  /** Finds the phrase that makes up a whole sentence, but for its signs, or opens a letter. */
  static Optional<Term> find(String sentence) {
    Matcher salutation = SALUTATION.matcher(sentence);
    if (salutation.matches()) {
      return whole(sentence).or(() -> Optional.of(match(salutation, "Dear")));
    }
    return whole(sentence);
  }

  private static Optional<Term> whole(String sentence) {
    Matcher phrase = PHRASE.matcher(sentence);
    if (!phrase.matches()) {
      return Optional.empty();
    }
    String key = phrase.group(1).toLowerCase(Locale.ROOT);
    boolean field = sentence.startsWith(":", phrase.end(1)) && ENGLISH.containsKey(key + ":");
    return Optional.ofNullable(ENGLISH.get(field ? key + ":" : key))
        .map(english -> match(phrase, english));
  }

  private static Term match(Matcher phrase, String english) {
    boolean raised = phrase.group(1).chars().noneMatch(Character::isLowerCase);
    return new Term(new Span(phrase.start(1), phrase.end(1)), english, raised);
  }

  private static Map<String, String> read() {
    ImmutableMap.Builder<String, String> english = ImmutableMap.builder();
    for (String line : ShippedText.lines(PhraseBook.class, "phrase-book.txt")) {
      if (!line.isEmpty() && !line.startsWith("#")) {
        List<String> sides = Splitter.on(" = ").splitToList(line);
        for (String spanish : Splitter.on(" | ").split(sides.get(0))) {
          english.put(
              spanish.toLowerCase(Locale.ROOT),
              sides.size() == 1 ? "" : sides.get(1).replace(":", ""));
        }
      }
    }

    return english.buildOrThrow();
  }
}
