package dev.llano.internal.assist;

import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Morphology;
import dev.llano.internal.lexicon.SpanishWords;
import dev.llano.internal.spanish.EnglishForms;
import dev.llano.internal.spanish.Parse;
import dev.llano.internal.spanish.SenseContexts;
import dev.llano.internal.spanish.SenseContexts.Context;
import dev.llano.internal.text.Word;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Favours the senses of a word that the words around it speak for, in its sentence and in those
 * before. The weights are fitted to the references of {@code corpus/everyday}.
 */
final class Surroundings {
  /** What a telling word adds to a sense's log-odds: close by, in the sentence, or before it. */
  private static final double CLOSE = 2.7;

  private static final double IN_SENTENCE = 1.5;
  private static final double BEFORE = 0.8;

  /** Words of one scene say much the same, so together they add no more than this. */
  private static final double MOST = 4;

  /** A word is close by if it stands no more places away than this. */
  private static final int REACH = 3;

  /** The probability of a sense that only its context lists. */
  private static final double UNLISTED = 0.06;

  private final List<Parse> parses;
  private final Set<String> earlier;

  Surroundings(List<Parse> parses, List<String> before) {
    this.parses = parses;
    this.earlier =
        before.stream()
            .flatMap(sentence -> Word.forms(sentence).stream())
            .filter(form -> !SpanishWords.GRAMMAR.contains(form))
            .flatMap(
                form ->
                    Stream.concat(
                        Stream.of(form), Morphology.of(form).stream().map(Analysis::lemma)))
            .collect(Collectors.toSet());
  }

  /** Returns a word's translations, with their total probability unchanged. */
  Map<String, Double> weigh(int index, Map<String, Double> english) {
    List<Context> contexts = SenseContexts.of(parses.get(index));
    if (contexts.isEmpty() || english.isEmpty() || Translations.isGrammar(parses.get(index))) {
      return english;
    }
    Map<String, Double> nearness = nearness(index);
    Map<String, Double> gains = new LinkedHashMap<>();
    for (Context context : contexts) {
      double evidence =
          context.lemmas().stream().mapToDouble(it -> nearness.getOrDefault(it, 0.0)).sum();
      if (evidence > 0) {
        String sense = EnglishForms.of(context.sense());
        double prior = english.getOrDefault(sense, 0.0) + UNLISTED;
        gains.merge(
            sense, context.fit() * prior * Math.expm1(Math.min(MOST, evidence)), Double::sum);
      }
    }
    Map<String, Double> weighed = new LinkedHashMap<>(english);
    gains.forEach((sense, gain) -> weighed.merge(sense, gain, Double::sum));
    double scale = Translations.total(english) / Translations.total(weighed);
    weighed.replaceAll((unused, p) -> p * scale);
    return weighed;
  }

  private Map<String, Double> nearness(int index) {
    Map<String, Double> nearness = new HashMap<>();
    earlier.forEach(lemma -> nearness.put(lemma, BEFORE));
    for (int i = 0; i < parses.size(); i++) {
      Parse other = parses.get(i);
      if (i != index && !Translations.isGrammar(other)) {
        double weight = Math.abs(i - index) <= REACH ? CLOSE : IN_SENTENCE;
        Map<String, Double> lemmas = new HashMap<>();
        other.analyses().forEach((it, p) -> lemmas.merge(it.lemma(), p, Double::sum));
        if (!other.is(Analysis::isVerb)) {
          lemmas.put(other.word().lower(), 1.0);
        }
        lemmas.forEach((lemma, p) -> nearness.merge(lemma, p * weight, Math::max));
      }
    }
    return nearness;
  }
}
