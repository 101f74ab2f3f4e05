package dev.llano.internal.level;

import dev.llano.internal.english.Inflection;
import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Lexicon.Gloss;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.text.Word;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The Spanish sentence, as evidence of what the words of its translation mean. */
final class Source {
  private static final double LEAST_LINK = 0.02;
  private static final Pattern PARTICIPLE =
      Pattern.compile(".*(?:[aií]d|[iu]ert|uest|uelt|[ei]ch|rit|ist|rot)[oa]s?");
  private static final Pattern PAST = Pattern.compile(".*(?:ó|[ae]ron|aban?|ían?|[uij][vzjs]?o)");

  private final Set<String> formsAndLemmas = new HashSet<>();
  private final Map<String, List<Gloss>> translations = new HashMap<>();

  Source(String sentence, Lexicon lexicon) {
    for (String word : Set.copyOf(Word.forms(sentence))) {
      formsAndLemmas.add(word);
      lexicon.lemmas(word).stream().map(Lemma::word).forEach(formsAndLemmas::add);
      translations.put(word, lexicon.translations(word).glosses());
    }
  }

  /** Returns whether the sentence has this word, or a form of it. */
  boolean has(String spanish) {
    return formsAndLemmas.contains(spanish);
  }

  /**
   * Narrows the forms of an English verb that could be a past or a participle, as "reported" can,
   * to the one that its Spanish word has.
   */
  List<Inflection> narrow(String verb, List<Inflection> forms) {
    if (!forms.equals(List.of(Inflection.PAST, Inflection.PARTICIPLE))) {
      return forms;
    }
    List<String> linked =
        translations.entrySet().stream()
            .filter(entry -> probability(Set.of(verb), entry.getValue()) >= LEAST_LINK)
            .map(Map.Entry::getKey)
            .toList();
    if (linked.stream().noneMatch(PARTICIPLE.asMatchPredicate())) {
      return linked.stream().anyMatch(PAST.asMatchPredicate()) ? List.of(Inflection.PAST) : forms;
    }
    // "Ha informado" is often a plain past in English.
    return linked.size() == 1 && !has("haber") ? List.of(Inflection.PARTICIPLE) : forms;
  }

  /** Returns how likely the source word behind a rule's first wording is to give its second. */
  double support(Rule rule) {
    Set<String> from = forms(rule.from(), rule.partOfSpeech());
    Set<String> to = forms(rule.to(), rule.partOfSpeech());
    double best = 0;
    for (List<Gloss> glosses : translations.values()) {
      if (probability(from, glosses) >= LEAST_LINK) {
        best = Math.max(best, probability(to, glosses));
      }
    }
    return best;
  }

  private static Set<String> forms(String lemma, PartOfSpeech part) {
    return Inflection.of(part).stream()
        .map(form -> form.apply(lemma, part))
        .collect(Collectors.toSet());
  }

  private static double probability(Set<String> forms, List<Gloss> glosses) {
    return glosses.stream()
        .filter(gloss -> forms.contains(gloss.english()))
        .mapToDouble(Gloss::probability)
        .sum();
  }
}
