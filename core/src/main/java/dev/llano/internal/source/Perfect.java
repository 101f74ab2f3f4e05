package dev.llano.internal.source;

import dev.llano.internal.lexicon.Inflection;
import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.WordLists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds a verb that Spanish has in the present and English in the perfect, as it says how long
 * something has gone on: "vivo aquí desde 2015" is "I have lived here since 2015".
 */
record Perfect(ParsedSentence sentence, List<Word> words, Translations translations) {
  private static final WordPattern SINCE =
      WordPattern.parse("desde [el|la? hace|entonces|ayer|anoche|YEAR|TIME] ![_ hasta|a|al]");
  private static final WordPattern FOR =
      WordPattern.parse("[^] hace NUM|un|una|unos|unas|varios|muchos|mucho? TIME que no?");

  /** After these, "desde" bounds a comparison, and the tense stays: "es el peor desde 2008". */
  private static final Set<String> BARRIERS =
      WordLists.set(
          "que más menos mayor menor mejor peor primer primera primero vez última último único"
              + " única máximo mínimo récord");

  private static final Set<String> AUXILIARIES =
      WordLists.set("haber llevar ir venir poder deber hacer seguir soler");
  private static final int REACH = 6;

  /** Recasts such verbs among a sentence's expressions, which are kept by their first word. */
  void recast(Map<Integer, Expression> listed) {
    for (int i = 0; i < words.size(); i++) {
      int after = FOR.match(sentence, i);
      if (after >= 0 && after < words.size() && !sentence.breaksBefore(after)) {
        recast(after, listed);
      } else if (SINCE.match(sentence, i) >= 0) {
        verbBefore(i).ifPresent(verb -> recast(verb, listed));
      }
    }
  }

  private Optional<Integer> verbBefore(int since) {
    for (int i = since - 1; i >= Math.max(0, since - REACH); i--) {
      if (sentence.breaksBefore(i + 1) || BARRIERS.contains(lower(i))) {
        break;
      }
      if (sentence.is(i, "VERB") || (present(i).isPresent() && !sentence.isDoubtfulVerb(i))) {
        return Optional.of(i);
      }
    }
    return Optional.empty();
  }

  private void recast(int verb, Map<Integer, Expression> listed) {
    int first = lower(verb - 1).equals("no") ? verb - 1 : verb;
    Expression own = listed.get(verb);
    boolean taken =
        listed.values().stream().anyMatch(it -> it.first() < verb && it.end() > first)
            || (own != null && !own.isVerb());
    Optional<Lemma> lemma = present(verb);
    if (taken || lemma.isEmpty() || WordLists.CLITICS.contains(lower(verb - 1))) {
      return;
    }
    List<String> english = own == null ? english(verb, lemma.get()) : own.english();
    if (english.isEmpty() || !Expression.isVerbPhrase(english.get(0))) {
      return;
    }
    Optional<String> subject = Subject.ofVerb(lower(verb));
    boolean named = lower(first - 1).matches("yo|tú|nosotr[oa]s");
    boolean plural = lower(verb).endsWith("n");
    String phrase =
        subject.filter(unused -> !named).map(pronoun -> pronoun + " ").orElse("")
            + (subject.isPresent() || plural ? "have " : "has ")
            + (first < verb ? "not " : "")
            + participle(english.get(0));
    listed.remove(verb);
    listed.put(
        first, new Expression(first, own == null ? verb + 1 : own.end(), List.of(phrase), null));
  }

  private static String participle(String phrase) {
    return phrase.matches("be( .*)?")
        ? "been" + phrase.substring(2)
        : Inflection.PARTICIPLE.apply(phrase, PartOfSpeech.VERB);
  }

  private List<String> english(int verb, Lemma lemma) {
    if (lemma.word().matches("ser|estar")) {
      return List.of("be");
    }
    // The corpus's translations may be inflected; the dictionary's are not.
    return translations.ofCommand(words.stream().map(Word::lower).toList(), verb, lemma).stream()
        .filter(translations.lexicon().definitions(lemma)::contains)
        .toList();
  }

  private Optional<Lemma> present(int index) {
    String form = lower(index);
    String before = lower(index - 1);
    boolean otherWord =
        WordLists.PREPOSITIONS.contains(form)
            || WordLists.DETERMINERS.contains(form)
            || WordLists.PREPOSITIONS.contains(before)
            || (sentence.isAdjective(index) && !before.matches("|no|que|yo"));
    return sentence.lemmas(index).stream()
        .filter(lemma -> lemma.partOfSpeech() == PartOfSpeech.VERB && lemma.word().endsWith("r"))
        .filter(lemma -> Mood.isPresentIndicative(form, lemma.word()))
        .findFirst()
        .filter(lemma -> !otherWord && !AUXILIARIES.contains(lemma.word()));
  }

  private String lower(int index) {
    return index < 0 ? "" : words.get(index).lower();
  }
}
