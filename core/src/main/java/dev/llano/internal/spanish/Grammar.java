package dev.llano.internal.spanish;

import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Analysis.Tense;
import dev.llano.internal.text.WordLists;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts into English words what Spanish shows by an ending. */
public final class Grammar {
  private static final double SURE = 0.7;
  private static final int AGREEMENT_REACH = 3;

  /** By the person, gender, number and case of a pronoun's tag. */
  private static final Map<String, String> OBJECTS =
      WordLists.pairs(
          """
          1CS0:me 1CP0:us 2CS0:you 2CP0:you 3MSA:it,him 3CNA:it 3FSA:it,her 3MPA:them 3FPA:them
          3CSD:him,her 3CPD:them
          """);

  private Grammar() {}

  /** Returns "I", "we" or "you", if a verb's ending leaves little doubt of it. */
  public static Optional<String> speaker(Parse verb) {
    if (verb.share(it -> it.person() == 1) >= SURE) {
      return Optional.of(verb.is(Analysis::isPlural) ? "we" : "I");
    }
    return verb.share(it -> it.person() == 2) >= SURE ? Optional.of("you") : Optional.empty();
  }

  /** Returns the subject that a verb's ending shows; "they" only where no noun may be it. */
  public static Optional<String> subject(List<Parse> parses, int index) {
    Parse verb = parses.get(index);
    if (verb.share(verb::commands) >= SURE && verb.share(it -> it.person() == 1) < SURE) {
      return Optional.empty();
    }
    boolean they =
        verb.share(it -> it.person() == 3 && it.isPlural()) >= SURE
            && parses.subList(0, index).stream()
                .noneMatch(before -> before.is(it -> it.isNoun() && it.isPlural()));
    return they ? Optional.of("they") : speaker(verb);
  }

  /** Returns the word that English needs for a verb's future or conditional. */
  public static Optional<String> auxiliary(Parse verb) {
    if (verb.is(it -> it.tense() == Tense.FUTURE)) {
      return Optional.of("will");
    }
    return verb.is(it -> it.tense() == Tense.CONDITIONAL) ? Optional.of("would") : Optional.empty();
  }

  /** Returns what the pronouns that are attached to a verb may be in English. */
  public static List<String> objects(Parse verb) {
    return verb.best(it -> !it.clitics().isEmpty()).stream()
        .filter(unused -> verb.is(it -> !it.clitics().isEmpty()))
        .flatMap(it -> it.clitics().stream())
        .map(tag -> OBJECTS.getOrDefault(tag.substring(2, 6), "").replace(',', ' '))
        .filter(english -> !english.isEmpty())
        .toList();
  }

  /** Whether a word is in the feminine singular, with no noun just before to make it so. */
  public static boolean showsWoman(List<Parse> parses, int index) {
    Parse parse = parses.get(index);
    if (!parse.is(it -> isFeminineOfMasculine(it) && !it.isPlural())) {
      return false;
    }
    if (parse.share(it -> it.isNoun()) > 0.9) {
      return true;
    }
    boolean beforeNoun =
        index + 1 < parses.size()
            && parses.get(index + 1).joined()
            && parses.get(index + 1).is(Analysis::isNoun);
    return !beforeNoun
        && parses.subList(Math.max(0, index - AGREEMENT_REACH), index).stream()
            .noneMatch(before -> before.is(it -> it.isNoun() && it.gender() == 'F'));
  }

  static boolean isFeminineOfMasculine(Analysis word) {
    return word.gender() == 'F'
        && (word.describes() || (word.isNoun() && !word.form().startsWith(word.lemma() + "s")))
        && !word.form().equals(word.lemma());
  }
}
