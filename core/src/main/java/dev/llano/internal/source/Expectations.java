package dev.llano.internal.source;

import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.WordLists;
import dev.llano.internal.source.Expectation.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns what is known of a sentence into what its translation should hold. */
record Expectations(Lexicon lexicon, Folding folding) {
  private static final double IDIOM = 0.15;
  private static final double NEGATION = 0.5;

  /** One for each word of English that is known to be right. */
  List<Expectation> of(Rewrite certain) {
    return Word.in(folding.apply(certain.english())).stream()
        .map(
            word ->
                new Expectation(
                    certain.start(),
                    certain.end(),
                    word.lower().matches("a|of") ? Kind.GRAMMAR : Kind.ESSENTIAL,
                    Map.of(word.text(), 1.0)))
        .toList();
  }

  /**
   * The expectation for one word.
   *
   * @param first whether the word opens its sentence, where a capital says nothing
   */
  Expectation of(Reading reading, boolean first) {
    Word word = reading.word();
    Map<String, Double> english = new LinkedHashMap<>();
    reading.english().forEach((gloss, probability) -> add(english, gloss, probability));
    Kind kind = Kind.CONTENT;
    if (!word.isLetters()) {
      kind = Character.isDigit(word.text().charAt(0)) ? Kind.ESSENTIAL : Kind.CONTENT;
      english.put(word.text(), 1.0);
    } else if (WordLists.SPANISH_GRAMMAR.contains(word.lower())) {
      kind = Kind.GRAMMAR;
    } else if (WordLists.SPANISH_NEGATIONS.contains(word.lower())) {
      kind = Kind.ESSENTIAL;
      if (word.lower().equals("no")) {
        WordLists.ENGLISH_NEGATIONS.stream()
            .filter(negation -> negation.matches("not?|cannot|.*n't"))
            .forEach(negation -> english.put(negation, NEGATION));
      }
    } else {
      reading.idiom().forEach(gloss -> add(english, gloss, IDIOM));
      addItself(reading, first, english);
    }
    return new Expectation(word.start(), word.end(), kind, english);
  }

  /** A name, a symbol or a borrowed word may stand in English as it is; the rarer, the likelier. */
  private void addItself(Reading reading, boolean first, Map<String, Double> english) {
    Word word = reading.word();
    int count = english.isEmpty() ? 0 : reading.count();
    double probability;
    if (reading.name()) {
      probability = 1 / (1 + count / 10.0);
      english.replaceAll((unused, p) -> p * count / (count + 5));
    } else if (word.isCapitalised() && !first) {
      probability = 5.0 / (20 + count);
    } else if (english.isEmpty() || lexicon.englishCount(word.lower()) > count) {
      probability = 2.0 / (10 + count);
    } else {
      return;
    }
    Double learnt = english.remove(word.lower());
    english.put(folding.apply(word.text()), Math.max(probability, learnt == null ? 0 : learnt));
  }

  /** Adds the content words of a gloss, which share its probability. */
  private static void add(Map<String, Double> english, String gloss, double probability) {
    List<Word> words = Word.in(gloss);
    for (Word word : words) {
      if (words.size() == 1 || !WordLists.ENGLISH_GRAMMAR.contains(word.text())) {
        english.merge(word.text(), probability / words.size(), Math::max);
      }
    }
  }
}
