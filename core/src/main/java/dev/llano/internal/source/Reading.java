package dev.llano.internal.source;

import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.WordLists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What is known of one word of a sentence.
 *
 * @param count how often the corpus has it
 * @param name whether it is taken for a name
 * @param english its translations here, in lower case, with their probabilities
 * @param idiom the English of a dictionary idiom that it is part of, or nothing
 * @param endsIdiom whether it is that idiom's last word
 */
record Reading(
    Word word,
    int count,
    boolean name,
    Map<String, Double> english,
    List<String> idiom,
    boolean endsIdiom) {

  /** Reads every word of a sentence. */
  static List<Reading> of(List<Word> words, Translations translations) {
    Lexicon lexicon = translations.lexicon();
    List<String> forms = words.stream().map(Word::lower).toList();
    List<List<String>> idioms = idioms(forms, lexicon);
    Names names = new Names(lexicon);
    List<Map<String, Double>> alone =
        IntStream.range(0, words.size())
            .mapToObj(
                i ->
                    words.get(i).isLetters()
                            && !Names.isGiven(words.get(i))
                            && !names.isPersonal(words, i)
                        ? translations.inContext(forms, i)
                        : Map.<String, Double>of())
            .toList();
    List<Map<String, Double>> english =
        new Company(lexicon, translations.withheld()).weigh(forms, alone);

    return IntStream.range(0, words.size())
        .mapToObj(
            i ->
                new Reading(
                    words.get(i),
                    translations.count(forms.get(i)),
                    names.isName(words, i),
                    english.get(i),
                    idioms.get(i),
                    !idioms.get(i).isEmpty()
                        && (i + 1 == words.size() || !idioms.get(i + 1).equals(idioms.get(i)))))
        .toList();
  }

  /** Leaves out strings of grammar words, and a plain word with its usual preposition. */
  private static boolean isTelling(Lexicon.Idiom idiom, Lexicon lexicon) {
    List<String> words = idiom.words();
    long content = words.stream().filter(word -> !WordLists.SPANISH_GRAMMAR.contains(word)).count();
    boolean plainHead =
        lexicon.translations(words.get(0)).glosses().stream().anyMatch(g -> g.probability() > 0.5);
    return content > 0
        && !(words.size() == 2 && plainHead && WordLists.PREPOSITIONS.contains(words.get(1)));
  }

  private static List<List<String>> idioms(List<String> forms, Lexicon lexicon) {
    List<List<String>> english = new ArrayList<>(Collections.nCopies(forms.size(), List.of()));
    for (int i = 0; i < forms.size(); i++) {
      Set<String> heads = new LinkedHashSet<>(List.of(forms.get(i)));
      lexicon.lemmas(forms.get(i)).stream().limit(2).forEach(lemma -> heads.add(lemma.word()));
      int longest = 0;
      for (String head : heads) {
        for (Lexicon.Idiom idiom : lexicon.idiomsStartingWith(head)) {
          int end = i + idiom.words().size();
          if (end <= forms.size()
              && end > longest
              && isTelling(idiom, lexicon)
              && forms.subList(i + 1, end).equals(idiom.words().subList(1, end - i))) {
            longest = end;
            Collections.fill(english.subList(i, end), idiom.english());
          }
        }
      }
      i = Math.max(i, longest - 1);
    }
    return english;
  }
}
