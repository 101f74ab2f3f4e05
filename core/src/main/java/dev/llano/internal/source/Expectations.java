package dev.llano.internal.source;

import com.google.common.collect.Sets;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.WordLists;
import dev.llano.internal.source.Expectation.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Turns what is known of a sentence into what its translation should hold. */
record Expectations(Lexicon lexicon, Folding folding) {
  private static final double IDIOM = 0.15;
  private static final double NEGATION = 0.5;
  private static final Set<String> IMPLIED_NEGATIONS =
      WordLists.set("fail fails failed failing failure unable lack lacks lacked non");

  /** The grammar words of an expression's English that carry its person and tense. */
  private static final Set<String> TELLING =
      WordLists.set("i me my you your we us our him them had been");

  private static final double LISTED = 0.6;
  private static final double OVERRULED = 0.03;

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
   * One for each content word of a listed expression's English. What the lexicon says of its words
   * is allowed too, but earns little.
   */
  List<Expectation> of(List<Reading> readings, List<String> listed) {
    Map<String, Double> others = new LinkedHashMap<>();
    readings.forEach(r -> r.english().forEach((gloss, p) -> add(others, gloss, OVERRULED * p)));
    listed.stream().skip(1).forEach(gloss -> add(others, gloss, LISTED / 2));
    List<String> wanted =
        Word.in(listed.get(0)).stream()
            .map(Word::text)
            .filter(
                word ->
                    !WordLists.ENGLISH_GRAMMAR.contains(word.toLowerCase(Locale.ROOT))
                        || word.equals("US"))
            .toList();
    int start = readings.get(0).word().start();
    int end = readings.get(readings.size() - 1).word().end();
    List<Expectation> all = new ArrayList<>();
    Word.in(listed.get(0)).stream()
        .filter(word -> TELLING.contains(word.lower()) && !word.text().equals("US"))
        .forEach(
            word ->
                all.add(new Expectation(start, end, Kind.GRAMMAR, Map.of(word.lower(), LISTED))));
    if (wanted.isEmpty()) {
      all.add(new Expectation(start, end, Kind.GRAMMAR, others));
    }
    for (String word : wanted) {
      Map<String, Double> english = new LinkedHashMap<>(others);
      english.put(word, LISTED);
      all.add(
          word.equals("not") && readings.stream().anyMatch(it -> it.word().lower().equals("no"))
              ? new Expectation(start, end, Kind.ESSENTIAL, withNegations(english))
              : new Expectation(start, end, Kind.CONTENT, english));
    }
    return all;
  }

  /** A "me" that is its verb's object, and must stay one. */
  Expectation ofObject(Word me) {
    return new Expectation(me.start(), me.end(), Kind.ESSENTIAL, Map.of("me", 1.0));
  }

  /** The pronoun that a verb's ending calls for. */
  Expectation ofSubject(Word verb, String pronoun) {
    Map<String, Double> english = new LinkedHashMap<>();
    for (String ending : List.of("", "'m", "'re", "'ve", "'ll", "'d")) {
      english.put(pronoun.toLowerCase(Locale.ROOT) + ending, ending.isEmpty() ? LISTED : OVERRULED);
    }
    if (pronoun.equals("he")) { // Spanish does not say which.
      english.put("she", LISTED);
      english.put("it", LISTED);
    }
    english.put(pronoun.equals("I") ? "me" : pronoun.equals("we") ? "us" : "your", OVERRULED);
    english.put(pronoun.equals("we") ? "let" : "my", OVERRULED);
    return new Expectation(verb.start(), verb.end(), Kind.CONTENT, english);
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
    } else if (WordLists.SPANISH_GRAMMAR.contains(word.lower())) {
      kind = Kind.GRAMMAR;
    } else if (WordLists.SPANISH_NEGATIONS.contains(word.lower())) {
      // "No viene nunca" has one negation in English, and to ask for two would reverse it.
      kind = negated && !word.lower().equals("no") ? Kind.GRAMMAR : Kind.ESSENTIAL;
      if (kind == Kind.ESSENTIAL) {
        withNegations(english);
      }
    } else {
      reading.idiom().forEach(gloss -> add(english, gloss, IDIOM));
      addItself(reading, first, english);
    }
    return new Expectation(word.start(), word.end(), kind, english);
  }

  private static Map<String, Double> withNegations(Map<String, Double> english) {
    Sets.union(WordLists.ENGLISH_NEGATIONS, IMPLIED_NEGATIONS)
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
