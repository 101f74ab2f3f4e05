package dev.llano.training.lexicon;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.llano.internal.english.Inflection;
import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Lexicon.Gloss;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.text.Word;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Joins WordNet with the lexicon, into the rows that the thesaurus reads. */
final class ThesaurusRows {
  private static final int FEWEST_SPANISH_USES = 5;
  private static final int MOST_SYNONYMS = 4;
  private static final int LONGEST_SET_PHRASE = 4;
  private static final double LEAST_PARAPHRASE_PROBABILITY = 0.02;

  private final WordNet wordNet;
  private final Lexicon lexicon;
  private final SetMultimap<String, Lemma> lemmasOfForm = LinkedHashMultimap.create();

  ThesaurusRows(WordNet wordNet, Lexicon lexicon) {
    this.wordNet = wordNet;
    this.lexicon = lexicon;
    for (Lemma lemma : wordNet.lemmas()) {
      if (lemma.word().matches("[a-z]{2,}")) {
        forms(lemma).stream()
            .filter(form -> lexicon.englishCount(form) > 0)
            .forEach(form -> lemmasOfForm.put(form, lemma));
      }
    }
  }

  private static List<String> forms(Lemma lemma) {
    return Inflection.of(lemma.partOfSpeech()).stream()
        .map(inflection -> inflection.apply(lemma.word(), lemma.partOfSpeech()))
        .distinct()
        .toList();
  }

  Map<String, String> classes() {
    Map<String, String> rows = new HashMap<>();
    lemmasOfForm.asMap().forEach((form, lemmas) -> rows.put(form, shares(lemmas)));
    for (Lemma lemma : wordNet.lemmas()) {
      List<String> words = Word.forms(lemma.word());
      if (lemma.word().matches("[a-z]+(?: [a-z]+)+")
          && words.size() <= LONGEST_SET_PHRASE
          && words.stream().allMatch(word -> word.equals("a") || lexicon.englishCount(word) > 9)) {
        forms(lemma).forEach(phrase -> rows.put(phrase, ""));
      }
    }
    return rows;
  }

  /** A lemma's uses are taken to be spread evenly over its forms. */
  private String shares(Collection<Lemma> lemmas) {
    Map<PartOfSpeech, Double> uses = new EnumMap<>(PartOfSpeech.class);
    for (Lemma lemma : lemmas) {
      uses.merge(
          lemma.partOfSpeech(), (wordNet.uses(lemma) + 1.0) / forms(lemma).size(), Double::sum);
    }
    double total = uses.values().stream().mapToDouble(Double::doubleValue).sum();
    return uses.entrySet().stream()
        .map(use -> use.getKey().letter() + ":" + Math.round(100 * use.getValue() / total))
        .collect(Collectors.joining("\t"));
  }

  /** Keeps the synonyms that are likely by p(b | a) = sum over Spanish s of p(s | a) p(b | s). */
  Map<String, String> synonyms(Collection<String> spanishForms) {
    Map<Lemma, Double> links = new HashMap<>();
    Map<Lemma, Map<String, Double>> shared = new HashMap<>();
    for (String spanish : new TreeSet<>(spanishForms)) {
      int count = lexicon.spanishCount(spanish);
      if (count < FEWEST_SPANISH_USES) {
        continue;
      }
      Map<Lemma, Double> meanings = new HashMap<>();
      for (Gloss gloss : lexicon.translations(spanish).glosses()) {
        lemmasOfForm
            .get(gloss.english())
            .forEach(lemma -> meanings.merge(lemma, gloss.probability(), Double::sum));
      }
      meanings.forEach(
          (one, p) -> {
            links.merge(one, count * p, Double::sum);
            meanings.forEach(
                (other, q) -> {
                  if (!one.equals(other) && wordNet.areSynonyms(one, other)) {
                    shared
                        .computeIfAbsent(one, unseen -> new HashMap<>())
                        .merge(other.word(), count * p * q, Double::sum);
                  }
                });
          });
    }
    Map<String, String> rows = new HashMap<>();
    lemmasOfForm.forEach(
        (form, lemma) -> {
          double least = LEAST_PARAPHRASE_PROBABILITY * links.getOrDefault(lemma, 0.0);
          shared.getOrDefault(lemma, Map.of()).entrySet().stream()
              .filter(other -> other.getValue() >= least)
              .sorted(
                  Map.Entry.<String, Double>comparingByValue(Comparator.reverseOrder())
                      .thenComparing(Map.Entry.comparingByKey()))
              .limit(MOST_SYNONYMS)
              .map(
                  other ->
                      lemma.partOfSpeech().letter() + ":" + lemma.word() + ":" + other.getKey())
              .forEach(field -> rows.merge(form, field, (row, next) -> row + '\t' + next));
        });
    return rows;
  }
}
