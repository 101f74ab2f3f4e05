package dev.llano.internal.source;

import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A sentence that opens with a command. Spanish uses the subjunctive for polite and negative
 * commands, and a model reads it as a statement: "No suspenda" becomes "It does not suspend".
 *
 * @param rewrite the opening words, with the English in their place
 * @param openings the ways in which the translation may start
 * @param verb the Spanish verb
 * @param infinitive its infinitive
 */
record Imperative(Rewrite rewrite, List<String> openings, Word verb, Lemma infinitive) {
  private static final Map<String, String> NEGATIONS =
      Map.of("no", "do not", "nunca", "never", "jamás", "never");
  private static final Set<String> NOT_COMMANDS =
      WordLists.set("ser haber estar poder vivir pesar valer");
  private static final Set<String> INDICATIVES = WordLists.set("va vas van ve ves ven");
  private static final Pattern POLITE = Pattern.compile("[¡ ]*(?:[Pp]or favor,? )?");
  private static final Pattern PRONOUNS = Pattern.compile("(?:me|te|se|nos)?(?:l[aeo]s?)?$");
  private static final Pattern VOWELS = Pattern.compile("[aeiouáéíóú]+");
  private static final int VERBS_OFFERED = 6;

  static Optional<Imperative> in(String sentence, List<Word> words, Lexicon lexicon) {
    int at =
        words.size() > 2
                && words.get(0).lower().equals("por")
                && words.get(1).lower().equals("favor")
            ? 2
            : 0;
    if (at >= words.size()
        || sentence.contains("?")
        || !POLITE.matcher(sentence.substring(0, words.get(at).start())).matches()) {
      return Optional.empty();
    }
    boolean polite = at > 0;
    Word first = words.get(at);
    String negation = NEGATIONS.get(first.lower());
    if (negation != null) {
      do {
        at++;
      } while (at < words.size() && WordLists.CLITICS.contains(words.get(at).lower()));
    }
    if (at >= words.size()
        || !sentence.substring(first.start(), words.get(at).start()).matches("[\\p{L} ]*")) {
      return Optional.empty();
    }
    Word verb = words.get(at);
    List<String> rest = words.subList(at + 1, words.size()).stream().map(Word::lower).toList();
    Optional<Lemma> infinitive = commanded(verb.lower(), rest, negation != null || polite, lexicon);
    if (infinitive.isEmpty()) {
      return Optional.empty();
    }
    String please = polite ? "please " : "";
    int start = words.get(0).start();
    if (negation != null) {
      String opening = Word.capitalise(please + negation);
      Rewrite rewrite = new Rewrite(start, first.end(), opening, false);
      return Optional.of(new Imperative(rewrite, List.of(opening), verb, infinitive.get()));
    }
    List<String> openings =
        Translations.ofVerb(verb.lower(), infinitive.get(), lexicon).keySet().stream()
            .limit(VERBS_OFFERED)
            .map(english -> Word.capitalise(please + english))
            .toList();
    return openings.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Imperative(
                new Rewrite(start, verb.end(), openings.get(0), false),
                openings,
                verb,
                infinitive.get()));
  }

  /**
   * Returns the verb that a form is a command of, unless it could as well be something else.
   *
   * @param verbExpected whether what comes before rules out a noun
   */
  private static Optional<Lemma> commanded(
      String form, List<String> rest, boolean verbExpected, Lexicon lexicon) {
    // A repeated verb is a concession: "Digan lo que digan".
    if (WordLists.SPANISH_GRAMMAR.contains(form)
        || INDICATIVES.contains(form)
        || rest.stream().limit(4).anyMatch(form::equals)) {
      return Optional.empty();
    }
    List<Lemma> lemmas = lexicon.lemmas(form);
    List<Lemma> verbs = lemmas.stream().filter(l -> l.partOfSpeech() == PartOfSpeech.VERB).toList();
    boolean objectFollows = !rest.isEmpty() && WordLists.DETERMINERS.contains(rest.get(0));
    boolean mayBeAdverb = lemmas.stream().anyMatch(l -> l.partOfSpeech() == PartOfSpeech.ADVERB);
    if (verbs.isEmpty()
        || mayBeAdverb
        || (verbs.size() < lemmas.size() && !verbExpected && !objectFollows)) {
      return Optional.empty();
    }
    Lemma verb = verbs.get(0);
    boolean otherWord = lexicon.spanishCount(form) > 20 * (1 + lexicon.spanishCount(verb.word()));
    return !otherWord && !NOT_COMMANDS.contains(verb.word()) && isCommand(form, verb.word())
        ? Optional.of(verb)
        : Optional.empty();
  }

  private static boolean isCommand(String form, String infinitive) {
    // Pronouns attach only to commands, infinitives and gerunds, and move the stress: "tómelo".
    String bare = PRONOUNS.matcher(form).replaceFirst("");
    if (bare.length() < form.length() && bare.matches(".*[áéíóú].*[ae]n?")) {
      return true;
    }
    // The present subjunctive swaps the verb's vowel, and adds no syllable to its stem.
    String stem = form.replaceFirst(infinitive.endsWith("ar") ? "e[sn]?$" : "a[sn]?$", "");
    String infinitiveStem = infinitive.substring(0, infinitive.length() - 2);
    return !stem.equals(form)
        && !stem.endsWith("í")
        && !stem.matches(".*(?:puest|ech|dich|scrit|vist|uelt|biert|muert)|rot|frit|fuer")
        && syllables(stem) <= Math.max(1, syllables(infinitiveStem));
  }

  private static long syllables(String stem) {
    return VOWELS.matcher(stem.replaceFirst("(?<=[gq])[uü]$", "")).results().count();
  }
}
