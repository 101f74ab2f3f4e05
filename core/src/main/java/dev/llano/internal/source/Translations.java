package dev.llano.internal.source;

import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.Lexicon;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Pools what the corpus and the dictionary say that a Spanish word may mean. */
final class Translations {
  /** The corpus is trusted as far as the dictionary once it has seen a form this often. */
  private static final double DICTIONARY_WEIGHT = Tune.of("dict", 4);

  private static final double RELATIVE_SHARE = 0.1;
  private static final int LEMMAS = 3;

  private Translations() {}

  /** Returns single English words, in lower case, with their probabilities. */
  static Map<String, Double> of(String form, Lexicon lexicon) {
    Map<String, Double> english = new LinkedHashMap<>();
    Lexicon.Entry entry = lexicon.translations(form);
    int count = lexicon.spanishCount(form);
    List<Lemma> lemmas = lexicon.lemmas(form).stream().limit(LEMMAS).toList();
    double trust =
        switch (entry.origin()) {
          case CORPUS ->
              lemmas.isEmpty() ? count / (count + 1.0) : count / (count + DICTIONARY_WEIGHT);
          case LEMMA, DICTIONARY -> 0.8;
          case STEM, NONE -> 0.4;
        };
    entry.glosses().forEach(gloss -> add(english, gloss.english(), trust * gloss.probability()));
    for (Lemma lemma : lemmas) {
      double share = Math.max(1 - trust, 0.02) / lemmas.size();
      List<String> definitions = lexicon.definitions(lemma);
      for (int rank = 0; rank < definitions.size(); rank++) {
        add(english, definitions.get(rank), share / (rank + 2));
      }
      for (Lexicon.Gloss gloss : lexicon.translations(lemma.word()).glosses()) {
        add(english, gloss.english(), RELATIVE_SHARE * gloss.probability());
      }
    }
    return english;
  }

  /** Returns uninflected English verbs for a form of a Spanish one, likeliest first. */
  static Map<String, Double> ofVerb(String form, Lemma infinitive, Lexicon lexicon) {
    List<String> defined = lexicon.definitions(infinitive);
    Map<String, Double> ofInfinitive = of(infinitive.word(), lexicon);
    Map<String, Double> ofForm = of(form, lexicon);
    Map<String, Double> verbs = new LinkedHashMap<>();
    ofInfinitive.forEach(
        (english, probability) -> {
          boolean inflected = english.matches(".{2,}(?:ing|[^e]ed|[^su]s)");
          boolean likely = probability > 0.1 && !WordLists.ENGLISH_GRAMMAR.contains(english);
          if (defined.contains(english) || (likely && !inflected)) {
            verbs.put(english, (probability + ofForm.getOrDefault(english, 0.0)) / 2);
          }
        });
    Map<String, Double> sorted = new LinkedHashMap<>();
    verbs.entrySet().stream()
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .forEach(verb -> sorted.put(verb.getKey(), verb.getValue()));
    return sorted;
  }

  /** Adds the content words of a gloss, which share its probability. */
  static void add(Map<String, Double> english, String gloss, double probability) {
    List<Word> words = Word.in(gloss);
    for (Word word : words) {
      if (words.size() == 1 || !WordLists.ENGLISH_GRAMMAR.contains(word.lower())) {
        english.merge(word.lower(), probability / words.size(), Math::max);
      }
    }
  }
}
