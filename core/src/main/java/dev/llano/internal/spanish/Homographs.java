package dev.llano.internal.spanish;

import static java.util.stream.Collectors.toSet;

import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.SpanishWords;
import dev.llano.internal.lexicon.Spelling;
import dev.llano.internal.text.Word;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tells from the corpus's English how often a form belongs to each of its lemmas. "Creo" is mostly
 * "believe", so it is seldom a form of "crear", although that verb is as common as "creer".
 */
record Homographs(Lexicon lexicon) {
  private static final double MOST_TRUST = 0.9;

  /** The corpus has half of that trust once it has shown a form's lemma this often. */
  private static final double HALF_TRUST = 2;

  /** Returns the weights of a form's analyses with the same total, shared out anew among lemmas. */
  Map<Analysis, Double> reweigh(String form, Map<Analysis, Double> weights) {
    Map<String, Double> supposed = new HashMap<>();
    weights.forEach((analysis, weight) -> supposed.merge(analysis.lemma(), weight, Double::sum));
    if (supposed.size() < 2 || SpanishWords.GRAMMAR.contains(form)) {
      return weights;
    }
    Map<String, Double> seen = seen(form, weights.keySet(), supposed);
    double times = sum(seen);
    if (times == 0) {
      return weights;
    }
    double trust = MOST_TRUST * times / (times + HALF_TRUST);
    Map<Analysis, Double> reweighed = new LinkedHashMap<>();
    weights.forEach(
        (it, weight) -> {
          double seenShare = seen.getOrDefault(it.lemma(), 0.0) / times;
          double supposedShare = supposed.getOrDefault(it.lemma(), weight) / sum(supposed);
          reweighed.put(it, weight * (1 - trust + trust * seenShare / supposedShare));
        });
    return reweighed;
  }

  /** Counts each lemma's translations. Several lemmas share one by their supposed weights. */
  private Map<String, Double> seen(
      String form, Set<Analysis> analyses, Map<String, Double> supposed) {
    Map<String, Double> seen = new HashMap<>();
    Lexicon.Entry entry = lexicon.translations(form);
    if (entry.origin() != Lexicon.Origin.CORPUS) {
      return seen;
    }
    Map<Analysis, Set<String>> stems = new HashMap<>();
    analyses.forEach(analysis -> stems.put(analysis, stems(analysis)));
    for (Lexicon.Gloss gloss : entry.glosses()) {
      Map<String, Double> rivals = new HashMap<>(supposed);
      rivals
          .keySet()
          .retainAll(
              stems.entrySet().stream()
                  .filter(it -> it.getValue().contains(Spelling.stem(gloss.english())))
                  .map(it -> it.getKey().lemma())
                  .toList());
      double times = gloss.probability() * lexicon.spanishCount(form);
      rivals.forEach(
          (lemma, weight) -> seen.merge(lemma, times * weight / sum(rivals), Double::sum));
    }
    return seen;
  }

  private static Set<String> stems(Analysis analysis) {
    return Stream.of(analysis.lemma(), analysis.lemma() + "se")
        .flatMap(headword -> SenseDictionary.shipped().senses(headword, analysis.part()).stream())
        .flatMap(sense -> Stream.of(sense, EnglishForms.of(sense, analysis)))
        .flatMap(sense -> Word.forms(sense).stream())
        .filter(word -> !EnglishWords.GRAMMAR.contains(word))
        .map(Spelling::stem)
        .collect(toSet());
  }

  private static double sum(Map<String, Double> values) {
    return values.values().stream().mapToDouble(value -> value).sum();
  }
}
