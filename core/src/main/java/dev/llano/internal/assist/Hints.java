package dev.llano.internal.assist;

import static java.util.Comparator.comparingDouble;

import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.Spelling;
import dev.llano.internal.spanish.Parse;
import dev.llano.internal.text.Word;
import dev.llano.internal.text.WordLists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Chooses the senses that follow a Spanish word. The shipped adapters learnt these choices. */
final class Hints {
  private static final double SURE = 0.7;
  private static final double LIKELY = 0.4;
  private static final double LEAST = 0.05;
  private static final double OTHER = 0.075;
  private static final int MOST = 4;
  private static final double OTHER_OF_FAMILIAR = 0.2;
  private static final double MAY_COMMAND = 0.15;

  /** The model knows adjectives and small words as common as this, so they get fewer hints. */
  private static final int FAMILIAR = 3000;

  /** A name is taken to have an English form once the corpus has translated it this often. */
  private static final int ESTABLISHED = 4;

  /** The aligner gives these to verbs, whose subject has a hint of its own. */
  private static final Set<String> SUBJECTS = Set.of("i", "you", "we", "he", "she", "they");

  /** What the aligner links to a word by mistake. Such a gloss is worth no place but the first. */
  private static final Set<String> STRAYS =
      WordLists.set(
          "a an the it its is are was were be to of in on at for up out s t that will would");

  /** One English word, and the probability of it and its inflections together. */
  private record Meaning(String english, double probability) {}

  private Hints() {}

  /**
   * Returns the hints for a word, best first.
   *
   * @param first whether the word opens its sentence, where a capital says nothing
   */
  static List<Insertion> after(Reading reading, boolean first) {
    List<Meaning> meanings = meanings(reading);
    List<Insertion> hints = new ArrayList<>();
    if (meanings.isEmpty() || !needsHint(reading, meanings.get(0))) {
      return hints;
    }
    double least = isFamiliar(reading) ? OTHER_OF_FAMILIAR : OTHER;
    for (Meaning meaning :
        meanings.subList(0, Math.min(meanings.size(), reading.name() ? 1 : MOST))) {
      boolean stray = !hints.isEmpty() && STRAYS.contains(meaning.english());
      if (hints.isEmpty() || (meaning.probability() >= least && !stray)) {
        // Marks take turns, which shows where a sense of several words ends.
        Mark mark =
            hints.isEmpty()
                ? ofFirst(reading.parse(), meaning)
                : hints.size() % 2 == 1 ? Mark.SECOND : Mark.THIRD;
        hints.add(
            new Insertion(reading.word().end(), cased(meaning.english(), reading, first), mark));
      }
    }
    return hints;
  }

  private static Mark ofFirst(Parse parse, Meaning best) {
    double commands = parse.share(parse::commands);
    if (commands >= MAY_COMMAND) {
      return commands >= 0.85 ? Mark.COMMAND : Mark.PERHAPS_COMMAND;
    }
    double p = best.probability();
    return p >= SURE ? Mark.SURE : p >= LIKELY ? Mark.LIKELY : Mark.DOUBTFUL;
  }

  private static boolean needsHint(Reading reading, Meaning best) {
    String form = reading.word().lower();
    if (Translations.isGrammar(reading.parse()) || form.equals("no") || form.length() == 1) {
      return false;
    }
    if (reading.name()) {
      return reading.count() >= ESTABLISHED
          && best.probability() >= LIKELY
          && !Word.plain(best.english()).equals(Word.plain(form));
    }
    return best.probability() >= LEAST
        && !(isFamiliar(reading)
            && best.probability() >= LIKELY
            && EnglishWords.GRAMMAR.contains(best.english()));
  }

  private static boolean isFamiliar(Reading reading) {
    return reading.count() > FAMILIAR
        && reading.parse().share(it -> it.isVerb() || it.isNoun()) < 0.3;
  }

  private static List<Meaning> meanings(Reading reading) {
    Map<List<String>, Meaning> byStem = new LinkedHashMap<>();
    reading.english().entrySet().stream()
        .filter(english -> !SUBJECTS.contains(english.getKey()))
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .forEach(
            english ->
                byStem.merge(
                    stems(english.getKey()),
                    new Meaning(english.getKey(), english.getValue()),
                    (a, b) -> new Meaning(a.english(), a.probability() + b.probability())));
    return byStem.values().stream()
        .sorted(comparingDouble(Meaning::probability).reversed())
        .toList();
  }

  private static List<String> stems(String english) {
    return Word.in(english).stream().map(word -> Spelling.stem(word.lower())).toList();
  }

  private static String cased(String english, Reading reading, boolean first) {
    String spanish = reading.word().text();
    boolean acronym = spanish.equals(spanish.toUpperCase(Locale.ROOT));
    if (acronym && reading.name() && english.length() <= spanish.length() + 1) {
      return english.toUpperCase(Locale.ROOT);
    }
    return reading.word().isCapitalised() && (reading.name() || !first)
        ? Word.capitalise(english)
        : english;
  }
}
