package dev.llano.internal.source;

import dev.llano.internal.lexicon.Inflection;
import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.PartOfSpeech;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A listed expression, found in a sentence.
 *
 * @param first the index of its first word
 * @param end the index after its last word
 * @param english its translations, uninflected, the better first
 * @param head what its first word is a form of, if it inflects
 */
record Expression(int first, int end, List<String> english, @Nullable Lemma head) {
  /** English that stands for a Spanish verb and is no verb itself. */
  private static final Set<String> NOT_VERBS =
      Set.of("again", "usually", "still", "must", "really");

  boolean isVerb() {
    return head != null && head.partOfSpeech() == PartOfSpeech.VERB;
  }

  static boolean isVerbPhrase(String english) {
    return !NOT_VERBS.contains(english.replaceFirst(" .*", ""));
  }

  /** Returns a translation in the number or tense that the Spanish first word shows. */
  String inflected(String phrase, String form) {
    String verb = phrase.replaceFirst(" .*", "");
    if (head == null || !isVerbPhrase(phrase)) {
      return phrase;
    }
    Inflection inflection = Translations.inflection(form, head);
    boolean thirdPerson =
        isVerb()
            && inflection == Inflection.BASE
            && form.matches(head.word().endsWith("ar") ? ".*(?<!rl)a" : ".*(?<!r[mtsl])e");
    inflection = thirdPerson ? Inflection.S : inflection;
    return isVerb() && verb.equals("be")
        ? be(inflection, form) + phrase.substring(verb.length())
        : inflection.apply(phrase, head.partOfSpeech());
  }

  private static String be(Inflection inflection, String form) {
    boolean plural = form.matches(".*(?:[sn]|ste)");
    return switch (inflection) {
      case ING -> "being";
      case PARTICIPLE -> "been";
      case PAST -> plural ? "were" : "was";
      case BASE, S -> {
        if (form.matches(".*[aei]r(?:[ms]e|te|nos)?|.*r(?:[éá]|ía|emos)[sn]?|ten|.*ga[sn]?")) {
          yield "be";
        }
        yield plural ? "are" : form.matches(".*oy?") ? "am" : "is";
      }
    };
  }
}
