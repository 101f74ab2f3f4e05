package dev.llano.internal.lexicon;

import com.google.common.base.Splitter;
import java.util.List;

/**
 * One thing that a Spanish form can be.
 *
 * @param tag an EAGLES tag, then those of any attached pronouns. In {@code VMM03S0:PP3FSA00}, the
 *     tag of "tráigala", the letters are class, type, mood, tense, person, number and gender
 */
public record Analysis(String form, String lemma, String tag) {
  /** The forms of a verb that English tells apart. */
  public enum Tense {
    PRESENT,
    PAST,
    FUTURE,
    CONDITIONAL,
    SUBJUNCTIVE,
    IMPERATIVE,
    INFINITIVE,
    GERUND,
    PARTICIPLE,
    /** Not a verb. */
    NONE
  }

  /** Returns the analysis of a form that is a headword, or its plural. */
  public static Analysis ofHeadword(String form, String headword, PartOfSpeech part) {
    String tag =
        switch (part) {
          case NOUN -> form.equals(headword) ? "NC0S" : "NC0P";
          case VERB -> "VMN0000";
          case ADJECTIVE -> "AQ";
          case ADVERB -> "RG";
          case OTHER -> "I";
        };
    return new Analysis(form, headword, tag);
  }

  /** Returns a noun in the plural, and anything else as it is. */
  public Analysis inPlural() {
    return isNoun() ? new Analysis(form + "s", lemma, tag.substring(0, 3) + "P") : this;
  }

  public PartOfSpeech part() {
    return switch (at(0)) {
      case 'N' -> PartOfSpeech.NOUN;
      case 'V' -> PartOfSpeech.VERB;
      case 'A' -> PartOfSpeech.ADJECTIVE;
      case 'R' -> PartOfSpeech.ADVERB;
      default -> PartOfSpeech.OTHER;
    };
  }

  public Tense tense() {
    if (!isVerb()) {
      return Tense.NONE;
    }
    return switch ("" + at(2) + at(3)) {
      case "IP" -> Tense.PRESENT;
      case "IS", "II", "SI" -> Tense.PAST;
      case "IF" -> Tense.FUTURE;
      case "IC" -> Tense.CONDITIONAL;
      case "M0" -> Tense.IMPERATIVE;
      case "N0" -> Tense.INFINITIVE;
      case "G0" -> Tense.GERUND;
      case "P0" -> Tense.PARTICIPLE;
      default -> Tense.SUBJUNCTIVE;
    };
  }

  public boolean isVerb() {
    return at(0) == 'V';
  }

  public boolean isNoun() {
    return at(0) == 'N';
  }

  /** Whether it is an adjective or a participle. */
  public boolean describes() {
    return at(0) == 'A' || tense() == Tense.PARTICIPLE;
  }

  /** Whether it is a determiner, pronoun, preposition or conjunction. */
  public boolean isGrammar() {
    return "DPSC".indexOf(at(0)) >= 0;
  }

  /** Whether it is a given name or a surname. */
  public boolean isPersonalName() {
    return tag.startsWith("NP") && at(4) == 'S';
  }

  /** Whether it is the name of a place. */
  public boolean isPlaceName() {
    return tag.startsWith("NP") && at(4) == 'G';
  }

  /** Returns a verb's person, from 1 to 3, or 0 if it has none. */
  public int person() {
    return isVerb() ? at(4) - '0' : 0;
  }

  public boolean isPlural() {
    return at(isVerb() ? 5 : isNoun() ? 3 : 4) == 'P';
  }

  /** Whether it is a verb's form for "vos". */
  public boolean isVoseo() {
    return isVerb() && at(5) == 'V';
  }

  /** Returns F, M, or another letter if the form does not show a gender. */
  public char gender() {
    return at(isVerb() ? 6 : isNoun() ? 2 : 3);
  }

  /** Returns the tags of the pronouns that are attached to a verb. */
  public List<String> clitics() {
    return isVerb() ? Splitter.on(':').splitToStream(tag).skip(1).toList() : List.of();
  }

  private char at(int index) {
    return index < tag.length() ? tag.charAt(index) : '0';
  }
}
