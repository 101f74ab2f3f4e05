package dev.llano.internal.reword;

import dev.llano.internal.lexicon.Inflection;
import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Lexicon.Gloss;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The Spanish sentence, as evidence of what the words of its translation mean. */
final class Source {
  private static final double LEAST_LINK = 0.02;

  private final Set<String> formsAndLemmas = new HashSet<>();
  private final List<List<Gloss>> translations = new ArrayList<>();

  Source(String sentence, Lexicon lexicon) {
    for (String word : new LinkedHashSet<>(Words.of(sentence))) {
      formsAndLemmas.add(word);
      lexicon.lemmas(word).stream().map(Lemma::word).forEach(formsAndLemmas::add);
      translations.add(lexicon.translations(word).glosses());
    }
  }

  /** Returns whether the sentence has this word, or a form of it. */
  boolean has(String spanish) {
    return formsAndLemmas.contains(spanish);
  }

  /** Returns how likely the source word behind a rule's first wording is to give its second. */
  double support(Rule rule) {
    Set<String> from = forms(rule.from(), rule.partOfSpeech());
    Set<String> to = forms(rule.to(), rule.partOfSpeech());
    double best = 0;
    for (List<Gloss> glosses : translations) {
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
