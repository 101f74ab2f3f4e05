package dev.llano.internal.spanish;

import dev.llano.internal.english.Inflection;
import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.text.WordLists;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives a sense's English the tense, person or number of its Spanish word. */
public final class EnglishForms {
  private static final Set<String> INVARIABLE =
      WordLists.set("must should may might could would will not never");
  private static final Pattern PLURAL_ALREADY =
      Pattern.compile(".*(?:\\.|[^sui]s|people|children|men|teeth|feet|lice)|.* (?:of|in) .*");

  /** A noun that the corpus has this often, and never in the plural, has none. */
  private static final int WELL_SEEN = 20;

  private static final int COMMON = 500;

  private EnglishForms() {}

  public static String of(Definitions.Sense sense) {
    return sense.inflects() ? of(sense.english(), sense.analysis()) : sense.english();
  }

  /** Inflects a noun or a verb, with the words that go with it. */
  public static String of(String english, Analysis spanish) {
    if (spanish.isVerb()) {
      return conjugate(english, spanish);
    }
    if (!spanish.isNoun() || !spanish.isPlural() || PLURAL_ALREADY.matcher(english).matches()) {
      return english;
    }
    String plural = Inflection.S.apply(english, PartOfSpeech.NOUN);
    Lexicon lexicon = Lexicon.shipped();
    boolean mass =
        lexicon.englishCount(english.toLowerCase(Locale.ROOT)) >= WELL_SEEN
            && lexicon.englishCount(plural.toLowerCase(Locale.ROOT)) == 0;
    return mass ? english : plural;
  }

  private static String conjugate(String english, Analysis spanish) {
    boolean third = spanish.person() == 3 && !spanish.isPlural();
    boolean first = spanish.person() == 1 && !spanish.isPlural();
    Inflection form =
        switch (spanish.tense()) {
          case PRESENT -> third ? Inflection.S : Inflection.BASE;
          case PAST -> Inflection.PAST;
          case GERUND -> Inflection.ING;
          case PARTICIPLE -> Inflection.PARTICIPLE;
          default -> Inflection.BASE;
        };
    String verb = english.split(" ", 2)[0];
    String rest = english.substring(verb.length());
    if (verb.equals("be")) {
      return switch (spanish.tense()) {
            case PRESENT -> third ? "is" : first ? "am" : "are";
            case PAST -> third || first ? "was" : "were";
            case GERUND -> "being";
            case PARTICIPLE -> "been";
            default -> "be";
          }
          + rest;
    }
    boolean conditional = spanish.tense() == Analysis.Tense.CONDITIONAL;
    if (verb.equals("can")) {
      return form == Inflection.PAST || conditional ? "could" + rest : english;
    }
    if (verb.equals("must") && conditional) {
      return "should" + rest;
    }
    boolean fixed = INVARIABLE.contains(verb) || verb.contains("'") || english.equals("used to");
    // "Usually", for "soler", is a common word that has no such form.
    Lexicon lexicon = Lexicon.shipped();
    boolean adverb =
        (lexicon.englishCount(verb) > COMMON || (verb.endsWith("ly") && !rest.isEmpty()))
            && lexicon.englishCount(Inflection.ING.apply(verb, PartOfSpeech.VERB)) == 0;
    return fixed || adverb ? english : form.apply(english, PartOfSpeech.VERB);
  }
}
