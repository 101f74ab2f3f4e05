package dev.llano.internal.source;

import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.WordLists;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the subject that Spanish leaves to a verb's ending: "lo necesito" is "I need it". */
final class Subject {
  private static final Map<String, String> IRREGULAR =
      WordLists.pairs(
          """
          soy:I estoy:I voy:I doy:I he:I sé:I fui:I hice:I dije:I tuve:I estuve:I pude:I puse:I
          quise:I supe:I vine:I traje:I anduve:I vi:I di:I eres:you estás:you has:you vas:you
          somos:we estamos:we hemos:we
          """);

  /** What comes before a verb, and not before a noun or an adjective. */
  private static final Set<String> BEFORE_VERBS = WordLists.set("me te le les nos os no nunca");

  private Subject() {}

  /** Returns the English pronoun for a verb of the first or second person. */
  static Optional<String> of(List<Word> words, int index, Lexicon lexicon) {
    String form = words.get(index).lower();
    String before = index == 0 ? "" : words.get(index - 1).lower();
    if (WordLists.BEFORE_NOUNS.contains(before)
        || WordLists.PREPOSITIONS.contains(before)
        || (index > 0 && words.get(index).isCapitalised() && words.get(index - 1).isLetters())) {
      return Optional.empty();
    }
    List<Lemma> lemmas = lexicon.lemmas(form);
    List<Lemma> verbs = lemmas.stream().filter(l -> l.partOfSpeech() == PartOfSpeech.VERB).toList();
    boolean noun = lemmas.stream().anyMatch(l -> l.partOfSpeech() == PartOfSpeech.NOUN);
    if (IRREGULAR.containsKey(form) && (!form.equals("traje") || BEFORE_VERBS.contains(before))) {
      return Optional.of(IRREGULAR.get(form));
    }
    if (verbs.isEmpty() || WordLists.SPANISH_GRAMMAR.contains(form)) {
      return Optional.empty();
    }
    Optional<String> pronoun = byEnding(form);
    boolean onlyVerb = verbs.size() == lemmas.size();
    boolean placed = BEFORE_VERBS.contains(before) && (noun || !before.equals("no"));
    return pronoun.filter(found -> onlyVerb || placed || isAttested(form, found, lexicon));
  }

  /** The same for a form that is known to be a verb. */
  static Optional<String> ofVerb(String form) {
    return Optional.ofNullable(IRREGULAR.get(form)).or(() -> byEnding(form));
  }

  private static Optional<String> byEnding(String form) {
    if (form.matches(
            ".*(?:[aií]d[oa]s?|[aeáé]ndo.*|(?:uest|[hf]ech|dich|scrit|vist|uelt|iert|uert|rot)[oa]s?)")
        && !form.matches("(?:p|m|dec|desp|imp|div|olv|cu|res)id(?:o|as|es)")) {
      return Optional.empty(); // A participle or a gerund.
    }
    if (form.matches(".*(?:[aeiáéí]r|[áéíóú].*[ae]n?)(?:me|te|se|nos)?l[aeo]s?")) {
      return Optional.empty(); // Its ending is a pronoun.
    }
    if (form.endsWith("mos")) {
      return Optional.of("we");
    }
    if (form.matches(
        ".*(?:[aeá]s|[aeáé]is|ís)|.*(?<!ex|cons|pers|ins|res|as|des|subs|g|b)[ai]ste")) {
      return Optional.of("you");
    }
    boolean thirdPerson =
        form.matches(".*(?:hizo|dijo|tuvo|pudo|puso|quiso|supo|vino|trajo|dujo|hubo)|[dv]io");
    return form.matches(".*[oéí]") && !thirdPerson ? Optional.of("I") : Optional.empty();
  }

  /** Whether the corpus often has the pronoun where it has this form. */
  private static boolean isAttested(String form, String pronoun, Lexicon lexicon) {
    return lexicon.translations(form).glosses().stream()
        .anyMatch(gloss -> gloss.english().equalsIgnoreCase(pronoun) && gloss.probability() > 0.05);
  }
}
