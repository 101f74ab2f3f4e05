package dev.llano.internal.spanish;

import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Analysis.Tense;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.SpanishWords;
import dev.llano.internal.spanish.SenseDictionary.Idiom;
import dev.llano.internal.text.WordLists;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the sense dictionary's phrases in a sentence, in whatever form they have there. */
public final class Phrases {
  private static final double POSSIBLE = 0.08;
  private static final int LONGEST_GAP = 2;

  /** In a phrase, this stands for any number, which is not counted among its words. */
  private static final String NUMBER = "num";

  /** After a phrase, this says that no word may follow before a punctuation mark. */
  private static final String END = "end";

  /** What may stand inside a verb's phrase: "no me hace ningún caso". */
  private static final Set<String> FILLERS =
      WordLists.set(
          """
          mucho mucha muchos muchas muchísimo muchísima tanto tanta tantas más menos muy tan bien poco
          poca bastante ningún ninguna un una ya siempre nunca todavía aún usted ustedes yo tú vos
          """);

  /**
   * A phrase in a sentence.
   *
   * @param members the indices of its words, in order
   * @param english its senses, in their base forms
   * @param head the verb or noun whose tense or number the English should have, if any
   */
  public record Match(
      List<Integer> members, PartOfSpeech part, List<String> english, @Nullable Analysis head) {
    public int first() {
      return members.get(0);
    }

    public int last() {
      return members.get(members.size() - 1);
    }
  }

  private final List<Parse> parses;

  private Phrases(List<Parse> parses) {
    this.parses = parses;
  }

  /** Returns phrases that do not overlap, in order. Of two that would, the longer is taken. */
  public static List<Match> in(List<Parse> parses) {
    Phrases phrases = new Phrases(parses);
    List<Match> found = new ArrayList<>();
    for (int i = 0; i < parses.size(); i++) {
      Match match = phrases.longestAt(i);
      if (match == null) {
        continue;
      }
      Match previous = found.isEmpty() ? null : found.get(found.size() - 1);
      if (previous == null || previous.last() < i) {
        found.add(match);
      } else if (phrases.weight(match) > phrases.weight(previous)) {
        found.set(found.size() - 1, match);
      }
    }
    return found;
  }

  private @Nullable Match longestAt(int index) {
    Parse parse = parses.get(index);
    Set<String> heads = new LinkedHashSet<>();
    parse.analyses().keySet().stream()
        .filter(analysis -> analysis.isVerb() && mayBeReflexive(parse, analysis))
        .forEach(verb -> heads.add(verb.lemma() + "se"));
    heads.add(parse.word().lower());
    parse.analyses().keySet().forEach(it -> heads.addAll(List.of(it.form(), it.lemma())));
    heads.add(parse.word().lower().replaceFirst("s$", ""));
    Match best = null;
    double longest = 0;
    for (String head : heads) {
      for (Idiom idiom : SenseDictionary.shipped().phrasesStartingWith(head)) {
        Match match = match(idiom, index);
        // The pronoun of "darse cuenta" counts for more than the "de" of "dar cuenta de".
        double length = match == null ? 0 : length(match, idiom) + (head.endsWith("rse") ? 1.5 : 0);
        if (length > longest) {
          best = match;
          longest = length;
        }
      }
    }
    return best;
  }

  /** Words that stand as listed break a tie: "da la vuelta" is not "dar el vuelto". */
  private double length(Match match, Idiom idiom) {
    return match.members.stream()
        .mapToDouble(i -> idiom.words().contains(parses.get(i).word().lower()) ? 1.01 : 1)
        .sum();
  }

  private double weight(Match match) {
    return match.members.stream()
        .mapToDouble(i -> parses.get(i).is(Analysis::isGrammar) ? 0.4 : 1)
        .sum();
  }

  private @Nullable Match match(Idiom idiom, int start) {
    PartOfSpeech part = idiom.partOfSpeech();
    List<Integer> members = new ArrayList<>();
    Analysis head = null;
    int at = start;
    for (String wanted : idiom.words()) {
      if (wanted.equals(END)) {
        if (at < parses.size() && parses.get(at).joined() && parses.get(at).word().isLetters()) {
          return null;
        }
        continue;
      }
      if (wanted.equals(NUMBER)) {
        int first = at;
        while (at < parses.size() && isNumeral(parses.get(at), at > first)) {
          at++;
        }
        if (at == first) {
          return null;
        }
        continue;
      }
      boolean verb = part == PartOfSpeech.VERB && head == null && !wanted.equals("no");
      int reach = at + (part == PartOfSpeech.VERB && !members.isEmpty() ? LONGEST_GAP : 0);
      for (; ; at++) {
        if (at == parses.size() || (at > start && !parses.get(at).joined())) {
          return null;
        }
        Parse parse = parses.get(at);
        head = verb ? asVerb(parse, wanted).orElse(null) : head;
        if (verb ? head != null : reads(parse, wanted, part)) {
          break;
        }
        String form = parse.word().lower();
        if (at == reach || !(verb ? SpanishWords.CLITICS : FILLERS).contains(form)) {
          return null;
        }
      }
      members.add(at++);
    }
    Parse first = parses.get(start);
    if (part == PartOfSpeech.NOUN) {
      if (first.share(Analysis::isVerb) > 1 - POSSIBLE) {
        return null;
      }
      boolean asListed = first.word().lower().equals(idiom.words().get(0));
      head = asListed ? null : first.best(Analysis::isNoun).orElse(null);
    }
    return new Match(members, part, idiom.english(), head);
  }

  private static boolean isNumeral(Parse parse, boolean begun) {
    String form = parse.word().lower();
    return Character.isDigit(form.charAt(0))
        || (begun && form.matches("y|un"))
        || parse.share(it -> it.tag().startsWith("DN")) > 0;
  }

  private static Optional<Analysis> asVerb(Parse parse, String infinitive) {
    return parse
        .best(
            it ->
                it.isVerb()
                    && (it.lemma().equals(infinitive)
                        || it.form().equals(infinitive)
                        || (mayBeReflexive(parse, it) && infinitive.equals(it.lemma() + "se"))))
        .filter(verb -> parse.share(it -> it.lemma().equals(verb.lemma())) >= POSSIBLE);
  }

  private static boolean mayBeReflexive(Parse parse, Analysis verb) {
    return parse.reflexive() || verb.tense() == Tense.PARTICIPLE;
  }

  /** Nouns and adjectives may agree, but not in an adverb's phrase: "a veces" is no "a vez". */
  private static boolean reads(Parse parse, String wanted, PartOfSpeech phrase) {
    String form = parse.word().lower();
    if (form.equals(wanted) || (form.equals(wanted + "l") && wanted.matches("a|de"))) {
      return true;
    }
    if (phrase == PartOfSpeech.VERB && wanted.equals("el") && form.matches("l(?:a|os|as)")) {
      return true; // "Hacerse la dormida". A noun that does not agree fails by itself.
    }
    boolean agrees = phrase != PartOfSpeech.ADVERB && phrase != PartOfSpeech.OTHER;
    for (Analysis it : parse.analyses().keySet()) {
      if (it.form().equals(wanted) || (agrees && isAgreeingForm(parse, it, wanted))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isAgreeingForm(Parse parse, Analysis it, String wanted) {
    String form = parse.word().lower();
    boolean plural = form.equals(wanted + "s") || (it.isPlural() && it.lemma().equals(wanted));
    return (plural && (it.isNoun() || it.describes()) && !parse.is(Analysis::isGrammar))
        || (it.describes()
            && wanted.regionMatches(0, form, 0, wanted.length() - 1)
            && SpanishWords.masculine(form).equals(wanted));
  }
}
