package dev.llano.internal.assist;

import dev.llano.internal.spanish.Names;
import dev.llano.internal.spanish.Parse;
import dev.llano.internal.text.Word;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What is known of one word of a sentence.
 *
 * @param count how often the corpus has it
 * @param name whether it is taken for a name
 * @param mayBeName whether it is an ordinary word whose capital may make it a name here
 * @param english its translations here, with their probabilities
 */
record Reading(
    Parse parse, int count, boolean name, boolean mayBeName, Map<String, Double> english) {
  /** Reads every word of a sentence, given the sentences before it. */
  static List<Reading> of(List<Parse> parses, List<String> before, Translations translations) {
    List<Word> words = parses.stream().map(Parse::word).toList();
    List<String> forms = words.stream().map(Word::lower).toList();
    Names names = new Names(translations.lexicon());
    Surroundings surroundings = new Surroundings(parses, before);
    List<Map<String, Double>> alone =
        IntStream.range(0, words.size())
            .mapToObj(
                i ->
                    words.get(i).isLetters() && !names.isPersonal(words, i)
                        ? surroundings.weigh(i, translations.of(parses.get(i), forms, i))
                        : Map.<String, Double>of())
            .toList();
    List<Map<String, Double>> english =
        new NeighbourSenses(translations.lexicon(), translations.withheld()).weigh(forms, alone);
    return IntStream.range(0, words.size())
        .mapToObj(
            i ->
                new Reading(
                    parses.get(i),
                    translations.count(forms.get(i)),
                    names.isName(words, i),
                    Names.mayBeName(words, i),
                    english.get(i)))
        .toList();
  }

  Word word() {
    return parse.word();
  }
}
