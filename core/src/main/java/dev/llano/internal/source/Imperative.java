package dev.llano.internal.source;

import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.WordLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A sentence that opens with a command. Spanish uses the subjunctive for polite and negative
 * commands, and a model reads it as a statement: "No suspenda" becomes "It does not suspend".
 *
 * @param verb the Spanish verb
 * @param negative what precedes the English verb: "do not ", "never " or nothing
 * @param verbs the English verbs, likeliest first
 * @param openings how the translation must start; empty where the model may judge
 */
record Imperative(Word verb, String negative, List<String> verbs, List<String> openings) {
  private static final Map<String, String> NEGATIONS =
      Map.of("no", "do not", "nunca", "never", "jamás", "never");
  private static final Set<String> NOT_COMMANDS =
      WordLists.set("ser haber estar poder vivir pesar valer");
  private static final Set<String> INDICATIVES = WordLists.set("va vas van ve ves ven");
  private static final Pattern POLITE = Pattern.compile("[¡ ]*(?:[Pp]or favor,? )?");
  private static final Pattern PRONOUNS = Pattern.compile("(?:me|te|se|nos)?(?:l[aeo]s?)?$");

  static Optional<Imperative> in(String sentence, List<Word> words, Translations translations) {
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
    Optional<Lemma> infinitive =
        commanded(verb.lower(), rest, negation != null || polite, translations.lexicon());
    if (infinitive.isEmpty()) {
      return Optional.empty();
    }
    List<String> forms = words.stream().map(Word::lower).toList();
    List<String> verbs = translations.ofCommand(forms, at, infinitive.get());
    if (verbs.isEmpty()) {
      return Optional.empty();
    }
    String negative = negation == null ? "" : negation + " ";
    // Misreading a negative command turns a warning into a statement, so it is not left to chance.
    List<String> openings =
        negation == null
            ? List.of()
            : Stream.of(negation, "don't", "never")
                .distinct()
                .map(english -> Word.capitalise((polite ? "please " : "") + english))
                .toList();
    return Optional.of(new Imperative(verb, negative, verbs, openings));
  }

  /** The English command and another verb for it, to be put at an index of the sentence. */
  List<Insertion> hints(int at, List<String> english) {
    List<Insertion> hints = new ArrayList<>();
    hints.add(new Insertion(at, Word.capitalise(negative + english.get(0)), Mark.COMMAND));
    english.stream()
        .skip(1)
        .limit(1)
        .forEach(other -> hints.add(new Insertion(at, other, Mark.SECOND)));
    return hints;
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
    Lemma verb =
        verbs.stream().filter(l -> l.word().endsWith("r")).findFirst().orElse(verbs.get(0));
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
    return !form.endsWith("mos") && Mood.isPresentSubjunctive(form, infinitive);
  }
}
