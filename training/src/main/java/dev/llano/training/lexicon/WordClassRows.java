package dev.llano.training.lexicon;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import dev.llano.internal.english.Inflection;
import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Joins WordNet with the lexicon, into the rows of English word classes. */
final class WordClassRows {
  private final WordNet wordNet;
  private final SetMultimap<String, Lemma> lemmasOfForm = LinkedHashMultimap.create();

  WordClassRows(WordNet wordNet, Lexicon lexicon) {
    this.wordNet = wordNet;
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

  Map<String, String> rows() {
    return Maps.transformValues(lemmasOfForm.asMap(), this::shares);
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
}
