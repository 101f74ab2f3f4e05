package dev.llano.internal.source;

import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.WordLists;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Keeps the model from taking an object pronoun for the subject of a past verb: "me llamó" is "he
 * called me", and not "I called".
 */
record ObjectPronoun(List<Word> words, Lexicon lexicon) {
  /** Verbs whose subject is mostly a thing, so that English may say "I": "me gustó". */
  private static final Set<String> OF_THINGS =
      WordLists.set(
          """
          gustar encantar doler parecer pasar costar tocar faltar sobrar quedar interesar importar
          sorprender molestar preocupar asustar extrañar impresionar emocionar llegar llevar tomar
          resultar ocurrir suceder venir caer salir servir dar hacer poner dejar ser ir afectar
          permitir recordar olvidar
          """);

  private static final Pattern PAST = Pattern.compile(".*(?:ó|[ae]ron|hizo|dijo|trajo|dujo|vio)");
  private static final Pattern OPENING =
      Pattern.compile(
          "(?:(?:y|pero|ayer|anoche|luego|entonces|no|nunca|ya|también) )*(?:me|te|nos)(?: l[oa]s?)?");
  private static final Pattern SUBJECTS =
      Pattern.compile("él|ella|ellos|ellas|usted|ustedes|nadie|alguien|eso");
  private static final int SUBJECT_REACH = 2;

  /** Whether a word is a "me" that must be in the English too. */
  boolean isMe(int index) {
    return lower(index).equals("me")
        && !lower(index - 1).equals("se")
        && isPersonalPast(index + 1)
        && !lower(index + 1).endsWith("ron"); // "Me despidieron" may be "I was fired".
  }

  /** Returns a subject for a verb that opens with an object pronoun, if the sentence names none. */
  Optional<String> subject(int verb) {
    if (!isPersonalPast(verb)) {
      return Optional.empty();
    }
    int joint = IntStream.range(1, verb).filter(i -> lower(i).matches("y|pero")).max().orElse(0);
    String opening =
        words.subList(joint, verb).stream()
            .filter(Word::isLetters)
            .map(Word::lower)
            .collect(Collectors.joining(" "));
    boolean unnamed =
        OPENING.matcher(opening).matches()
            && !mayNameSubject(verb + 1)
            && (joint == 0 || IntStream.range(0, joint).anyMatch(i -> opens(i)));
    return unnamed ? Optional.of(lower(verb).endsWith("ron") ? "they" : "he") : Optional.empty();
  }

  /** Whether the first clause is of the same kind, so that a later one shares its subject. */
  private boolean opens(int verb) {
    return IntStream.range(1, verb).noneMatch(i -> lower(i).matches("y|pero"))
        && subject(verb).isPresent();
  }

  private boolean isPersonalPast(int index) {
    if (!PAST.matcher(lower(index)).matches()) {
      return false;
    }
    List<String> verbs = lexicon.headwords(lower(index), PartOfSpeech.VERB);
    return !verbs.isEmpty()
        && (lower(index + 1).equals("caso") || verbs.stream().noneMatch(OF_THINGS::contains));
  }

  private boolean mayNameSubject(int start) {
    return words.subList(start, Math.min(words.size(), start + SUBJECT_REACH)).stream()
        .takeWhile(
            word ->
                !word.lower().matches("que|si") && !WordLists.PREPOSITIONS.contains(word.lower()))
        .anyMatch(
            word ->
                word.isCapitalised()
                    || WordLists.DETERMINERS.contains(word.lower())
                    || SUBJECTS.matcher(word.lower()).matches());
  }

  private String lower(int index) {
    return index < 0 || index >= words.size() ? "" : words.get(index).lower();
  }
}
