package dev.llano.internal.source;

import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.WordLists;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** A sentence's words with their lemmas and classes, for {@link WordPattern} to match. */
final class ParsedSentence implements WordPattern.Sentence {
  private static final Set<String> REFLEXIVE = WordLists.set("me te se nos os");
  private static final Set<String> BEFORE_VERBS =
      WordLists.set(
          "me te se nos os le les lo no nunca y que ya yo tú usted he has ha hemos han había");
  private static final Set<String> TIME =
      WordLists.set(
          """
          segundo segundos minuto minutos hora horas día días semana semanas mes meses año años
          década décadas siglo siglos tiempo rato noche noches tarde mañana vida verano invierno
          vacaciones lunes martes miércoles jueves viernes sábado domingo
          """);
  private static final Pattern INFINITIVE =
      Pattern.compile(".*[aeiáéí]r(?:me|te|se|nos|os)?(?:l[aeo]s?)?");
  private static final Pattern GERUND = Pattern.compile(".*(?:[aá]|[iy][eé])ndo.{0,5}");

  private static final Pattern CORRELATIVE =
      NumberWords.pattern("\\b(?:cuant[oa]s?|mientras) (?:más|menos|antes)\\b[^,.;]+, $");

  /** The parts of an abbreviation such as "EE. UU.", whose stops end no clause. */
  private static final Pattern INITIAL = Pattern.compile("ee|[pad]");

  private final String text;
  private final List<Word> words;
  private final List<List<Lemma>> lemmas = new ArrayList<>();
  private final List<Rewrite> numbers;

  ParsedSentence(String text, List<Word> words, List<Rewrite> numbers, Lexicon lexicon) {
    this.text = text;
    this.words = words;
    this.numbers = numbers;
    for (int i = 0; i < words.size(); i++) {
      String before = breaksBefore(i) ? "" : words.get(i - 1).lower();
      lemmas.add(
          lexicon.lemmas(words.get(i).lower()).stream()
              .filter(
                  lemma ->
                      lemma.partOfSpeech() != PartOfSpeech.VERB
                          || !WordLists.BEFORE_NOUNS.contains(before))
              .toList());
    }
  }

  /** The headwords that a word can be a form of, where it stands. */
  List<Lemma> lemmas(int index) {
    return lemmas.get(index);
  }

  /** Whether a word is also a headword of its own, and nothing before it calls for a verb. */
  boolean isDoubtfulVerb(int index) {
    String form = words.get(index).lower();
    return !breaksBefore(index)
        && !BEFORE_VERBS.contains(words.get(index - 1).lower())
        && lemmas(index).stream()
            .anyMatch(
                lemma -> lemma.partOfSpeech() != PartOfSpeech.VERB && lemma.word().equals(form));
  }

  private boolean hasStop(int index) {
    return text.startsWith(".", words.get(index).end());
  }

  @Override
  public boolean breaksBefore(int index) {
    if (index <= 0 || index >= words.size()) {
      return true;
    }
    Word before = words.get(index - 1);
    Word word = words.get(index);
    String between = text.substring(before.end(), word.start());
    boolean joined =
        between.isBlank()
            || (between.strip().equals(".") && INITIAL.matcher(before.lower()).matches())
            || (isDigits(before) && isDigits(word) && between.length() == 1);
    return !joined || Word.MARKS.contains(before.text()) || Word.MARKS.contains(word.text());
  }

  @Override
  public boolean opens(int index, String option) {
    return switch (option) {
      case "^" -> true;
      case "¿" -> text.indexOf('?', words.get(index).end()) >= 0 && isAsked(index);
      case "CUANTO" -> CORRELATIVE.matcher(text.substring(0, words.get(index).start())).find();
      default -> false;
    };
  }

  /** What comes before an opening mark is no part of the question. */
  private boolean isAsked(int index) {
    return text.indexOf('¿', words.get(index).start()) < 0
        || text.lastIndexOf('¿', words.get(index).start()) >= 0;
  }

  @Override
  public boolean is(int index, String option) {
    String form = words.get(index).lower();
    if (option.endsWith("*")) {
      String wanted = option.substring(0, option.length() - 1);
      return form.equals(wanted)
          || lemmas(index).stream().anyMatch(lemma -> lemma.word().equals(wanted));
    }
    return switch (option) {
      case "_" -> true;
      case "NUM" -> isNumber(words.get(index));
      case "DET" -> WordLists.DETERMINERS.contains(form) || form.matches("al|del");
      case "REFL" -> REFLEXIVE.contains(form);
      case "PRON" -> WordLists.CLITICS.contains(form) && !form.equals("se");
      case "INF" -> INFINITIVE.matcher(form).matches() && isVerb(index);
      case "GER" -> GERUND.matcher(form).matches() && isVerb(index);
      case "SUBJV" -> isSubjunctive(index);
      case "SUBJV1" -> isSubjunctive(index) && form.matches(".*[aeé]");
      case "VERB" -> isVerb(index) && !isDoubtfulVerb(index) && !isAdjective(index);
      case "BODY" -> Placeholders.BODY.containsKey(form);
      case "YEAR" -> form.matches("1[5-9]\\d\\d|20\\d\\d");
      case "TIME" -> TIME.contains(form);
      case "NAME" -> words.get(index).isCapitalised();
      default -> option.equals(form) || (option.equals(form + ".") && hasStop(index));
    };
  }

  private boolean isVerb(int index) {
    return lemmas(index).stream().anyMatch(lemma -> lemma.partOfSpeech() == PartOfSpeech.VERB);
  }

  boolean isAdjective(int index) {
    return lemmas(index).stream().anyMatch(lemma -> lemma.partOfSpeech() == PartOfSpeech.ADJECTIVE);
  }

  /** "Crea" is not one: it is the subjunctive of "creer", but the indicative of "crear". */
  private boolean isSubjunctive(int index) {
    String form = words.get(index).lower();
    return !WordLists.PREPOSITIONS.contains(form)
        && !WordLists.DETERMINERS.contains(form)
        && !form.equals("nada")
        && isVerb(index)
        && lemmas(index).stream()
            .filter(lemma -> lemma.partOfSpeech() == PartOfSpeech.VERB)
            .allMatch(lemma -> Mood.isSubjunctive(form, lemma.word()));
  }

  private boolean isNumber(Word word) {
    return isDigits(word) || numbers.stream().anyMatch(n -> n.overlaps(word.start(), word.end()));
  }

  private static boolean isDigits(Word word) {
    return Character.isDigit(word.text().charAt(0));
  }
}
