package dev.llano.internal.source;

import static java.util.Comparator.comparingDouble;

import dev.llano.internal.lexicon.WordLists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Chooses the English that follows a Spanish word. The shipped adapter learnt these choices. */
final class Hints {
  private static final double SURE = 0.7;
  private static final double LIKELY = 0.4;
  private static final double LEAST = 0.05;
  private static final double SECOND = 0.12;

  /** The model knows words as common as this when their English is a grammar word. */
  private static final int FAMILIAR = 3000;

  /** A name is taken to have an English form once the corpus has translated it this often. */
  private static final int ESTABLISHED = 4;

  /** The aligner gives these to verbs, whose subject has a hint of its own. */
  private static final Set<String> SUBJECTS = Set.of("i", "you", "we");

  /** One English word, and the probability of it and its inflections together. */
  private record Meaning(String english, double probability) {}

  private Hints() {}

  /**
   * Returns the hints for a word, best first.
   *
   * @param first whether the word opens its sentence, where a capital says nothing
   */
  static List<Insertion> after(Reading reading, boolean first) {
    Word word = reading.word();
    List<Insertion> hints = new ArrayList<>();
    List<Meaning> meanings = meanings(reading);
    if (!meanings.isEmpty() && needsHint(reading, meanings.get(0))) {
      double best = meanings.get(0).probability();
      Mark mark = best >= SURE ? Mark.SURE : best >= LIKELY ? Mark.LIKELY : Mark.DOUBTFUL;
      hints.add(new Insertion(word.end(), cased(meanings.get(0).english(), reading, first), mark));
      meanings.stream()
          .skip(1)
          .filter(other -> !reading.name() && other.probability() >= SECOND * Math.min(1, 2 * best))
          .limit(1)
          .forEach(
              other ->
                  hints.add(
                      new Insertion(
                          word.end(), cased(other.english(), reading, first), Mark.SECOND)));
    }
    if (reading.endsIdiom()) {
      reading.idiom().stream()
          .limit(1)
          .filter(
              english ->
                  hints.stream()
                      .noneMatch(
                          hint -> Spelling.stem(hint.english()).equals(Spelling.stem(english))))
          .findFirst()
          .ifPresent(english -> hints.add(new Insertion(word.end(), english, Mark.IDIOM)));
    }
    return hints;
  }

  private static boolean needsHint(Reading reading, Meaning best) {
    String form = reading.word().lower();
    if (WordLists.SPANISH_GRAMMAR.contains(form) || form.equals("no") || form.length() == 1) {
      return false;
    }
    if (reading.name()) {
      return reading.count() >= ESTABLISHED
          && best.probability() >= LIKELY
          && !Word.plain(best.english()).equals(Word.plain(form));
    }
    return best.probability() >= LEAST
        && !(reading.count() > FAMILIAR && WordLists.ENGLISH_GRAMMAR.contains(best.english()));
  }

  private static List<Meaning> meanings(Reading reading) {
    Map<String, Meaning> byStem = new LinkedHashMap<>();
    reading.english().entrySet().stream()
        .filter(english -> !SUBJECTS.contains(english.getKey()))
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .forEach(
            english ->
                byStem.merge(
                    Spelling.stem(english.getKey()),
                    new Meaning(english.getKey(), english.getValue()),
                    (a, b) -> new Meaning(a.english(), a.probability() + b.probability())));
    return byStem.values().stream()
        .sorted(comparingDouble(Meaning::probability).reversed())
        .toList();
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
