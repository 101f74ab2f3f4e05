package dev.llano.internal.assist;

import com.google.common.collect.Sets;
import dev.llano.internal.engine.Folding;
import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.Expectation;
import dev.llano.internal.lexicon.Expectation.Kind;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.SpanishWords;
import dev.llano.internal.text.Word;
import dev.llano.internal.text.WordLists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Turns what is known of a sentence into what its translation should hold. */
record Expectations(Lexicon lexicon, Folding folding) {
  private static final double NEGATION = 0.5;
  private static final Set<String> IMPLIED_NEGATIONS =
      WordLists.set("fail fails failed failing failure unable lack lacks lacked non");

  private static final double LISTED = 0.6;
  private static final double OVERRULED = 0.03;

  /** What is left of the senses of a phrase's single words. */
  private static final double LITERAL = 0.08;

  private static final double PERHAPS_A_NAME = 0.4;

  /** One for each word of English that is known to be right. */
  List<Expectation> of(Rewrite certain) {
    return Word.in(folding.apply(certain.english())).stream()
        .map(
            word ->
                new Expectation(
                    certain.start(),
                    certain.end(),
                    word.lower().matches("a|of|the|in|at|it|is|was")
                        ? Kind.GRAMMAR
                        : Kind.ESSENTIAL,
                    Map.of(word.text(), 1.0)))
        .toList();
  }

  /**
   * As many as a phrase's shortest sense has content words. Any of its senses may meet them, and so
   * may its literal words, for less. One more, which is never owed, takes a longer sense's word.
   */
  List<Expectation> of(List<Reading> readings, List<String> senses) {
    Map<String, Double> english = new LinkedHashMap<>();
    readings.stream()
        .filter(reading -> !Translations.isGrammar(reading.parse()))
        .forEach(it -> it.english().forEach((gloss, p) -> add(english, gloss, LITERAL * p)));
    int fewest = readings.size();
    for (int rank = 0; rank < senses.size(); rank++) {
      List<String> content = contentWords(senses.get(rank));
      double probability = LISTED / (1 + rank);
      content.forEach(word -> english.merge(word, probability, Math::max));
      fewest = Math.min(fewest, content.size() - (negates(senses.get(rank)) ? 1 : 0));
    }
    int start = readings.get(0).word().start();
    int end = readings.get(readings.size() - 1).word().end();
    List<Expectation> all =
        new ArrayList<>(
            Collections.nCopies(fewest, new Expectation(start, end, Kind.CONTENT, english)));
    all.add(new Expectation(start, end, Kind.GRAMMAR, english));
    if (readings.get(0).word().lower().equals("no")
        && senses.stream().allMatch(Expectations::negates)) {
      all.add(0, new Expectation(start, end, Kind.ESSENTIAL, withNegations(new LinkedHashMap<>())));
    }
    return all;
  }

  private static boolean negates(String english) {
    return Word.in(english).stream().anyMatch(it -> EnglishWords.NEGATIONS.contains(it.lower()));
  }

  private static List<String> contentWords(String english) {
    return Word.in(english).stream()
        .filter(word -> !EnglishWords.GRAMMAR.contains(word.lower()))
        .map(Word::text)
        .toList();
  }

  /** Allows an "I" for a verb that may be in the first person, as "tenía" may. It earns nothing. */
  Expectation allowingSpeaker(Word verb) {
    return new Expectation(verb.start(), verb.end(), Kind.GRAMMAR, Map.of("i", OVERRULED / 2));
  }

  /** The pronoun that a verb's ending calls for. */
  Expectation ofSubject(Word verb, String pronoun) {
    Map<String, Double> english = new LinkedHashMap<>();
    for (String ending : List.of("", "'m", "'re", "'ve", "'ll", "'d")) {
      english.put(pronoun.toLowerCase(Locale.ROOT) + ending, ending.isEmpty() ? LISTED : OVERRULED);
    }
    english.put(pronoun.equals("I") ? "me" : pronoun.equals("we") ? "us" : "your", OVERRULED);
    english.put(pronoun.equals("we") ? "let" : "my", OVERRULED);
    // Another word of the sentence may be what "they" stands for.
    Kind kind = pronoun.equals("they") ? Kind.GRAMMAR : Kind.CONTENT;
    return new Expectation(verb.start(), verb.end(), kind, english);
  }

  /**
   * The expectation for one word.
   *
   * @param first whether the word opens its sentence, where a capital says nothing
   * @param negated whether "no" comes before it
   */
  Expectation of(Reading reading, boolean first, boolean negated) {
    Word word = reading.word();
    Map<String, Double> english = new LinkedHashMap<>();
    reading.english().forEach((gloss, probability) -> add(english, gloss, probability));
    Kind kind = Kind.CONTENT;
    if (!word.isLetters()) {
      kind = Character.isDigit(word.text().charAt(0)) ? Kind.ESSENTIAL : Kind.CONTENT;
      english.put(word.text(), 1.0);
    } else if (Translations.isGrammar(reading.parse())) {
      kind = Kind.GRAMMAR;
    } else if (SpanishWords.NEGATIONS.contains(word.lower())) {
      // "No viene nunca" has one negation in English, and to ask for two would reverse it.
      kind = negated && !word.lower().equals("no") ? Kind.GRAMMAR : Kind.ESSENTIAL;
      if (kind == Kind.ESSENTIAL) {
        withNegations(english);
      }
    } else {
      addItself(reading, first, english);
    }
    return new Expectation(word.start(), word.end(), kind, english);
  }

  /** Where a sentence has "sin", its "without" must not pass for another negation too. */
  static Expectation besideSin(Expectation part) {
    if (!part.isNegation()) {
      return part;
    }
    Map<String, Double> english = new LinkedHashMap<>(part.english());
    english.remove("without");
    return new Expectation(part.start(), part.end(), part.kind(), english);
  }

  private static Map<String, Double> withNegations(Map<String, Double> english) {
    Sets.union(EnglishWords.NEGATIONS, IMPLIED_NEGATIONS)
        .forEach(negation -> english.merge(negation, NEGATION, Math::max));
    return english;
  }

  /** A name, a symbol or a borrowed word may stand in English as it is; the rarer, the likelier. */
  private void addItself(Reading reading, boolean first, Map<String, Double> english) {
    Word word = reading.word();
    int count = english.isEmpty() ? 0 : reading.count();
    double probability;
    if (reading.name()) {
      probability = 1 / (1 + count / 10.0);
      english.replaceAll((unused, p) -> p * count / (count + 5));
    } else if (reading.mayBeName()) {
      probability = PERHAPS_A_NAME;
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
    List<String> content = contentWords(gloss);
    for (String word :
        content.isEmpty() ? Word.in(gloss).stream().map(Word::text).toList() : content) {
      english.merge(word, probability / Math.max(1, content.size()), Double::sum);
    }
  }
}
