package dev.llano.internal.spanish;

import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Analysis.Tense;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Morphology;
import dev.llano.internal.lexicon.SpanishWords;
import dev.llano.internal.text.Word;
import dev.llano.internal.text.WordLists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Weighs each word's analyses, by how common they are and by the words beside it. It rules none
 * out, since the model that reads the hints has the last word.
 */
public final class Tagger {
  private static final double FAVOURED = 12;
  private static final double UNLIKELY = 0.03;
  private static final double MOST_FOR_VERBS = 0.98;

  /** A chat's "papa" is a "papá" this much more often than the corpus's counts would have it. */
  private static final double HOMELY = 5;

  private static final Set<String> PRONOUNS = WordLists.set("me te se le les nos os");
  private static final Set<String> BEFORE_VERBS =
      WordLists.set("no nunca ya yo tú vos usted él ella");
  private static final Set<String> BEFORE_COMMANDS =
      WordLists.set("y e o pero luego después entonces favor porfa mejor ahora primero");
  private static final Set<String> BEFORE_NO_PREPOSITION =
      WordLists.set("un el del al mi tu su cada");
  private static final Set<String> PERSONS = WordLists.set("yo tú usted");
  private static final Set<String> COPULAS = WordLists.set("estar muy tan");
  private static final Set<String> INSIDE_COMMANDS = WordLists.set("no nunca ni tampoco siempre");

  private static final Set<String> SUBORDINATORS =
      WordLists.set(
          """
          que qué si cuando como donde quien quienes cual cuanto aunque mientras porque pues ojalá quizá
          quizás vez apenas según tal
          """);

  /** The reflexive pronoun of each person, singular and plural. */
  private static final List<String> REFLEXIVES = List.of("me", "nos", "te", "os", "se", "se");

  private final Lexicon lexicon;
  private final String sentence;
  private final boolean unaccented;
  private final List<Word> words;
  private final List<Parse> parses = new ArrayList<>();

  private Tagger(Respelling spelt, Lexicon lexicon) {
    this.lexicon = lexicon;
    this.sentence = spelt.text();
    this.unaccented = spelt.unaccented();
    this.words = Word.in(sentence);
  }

  /** Returns a parse for each of a sentence's {@link Word#in words}. */
  public static List<Parse> parse(Respelling sentence, Lexicon lexicon) {
    Tagger tagger = new Tagger(sentence, lexicon);
    for (int i = 0; i < tagger.words.size(); i++) {
      tagger.parses.add(tagger.parse(i));
    }
    return tagger.parses;
  }

  private Parse parse(int index) {
    String form = words.get(index).lower();
    Map<Analysis, Double> weights = priors(form);
    if (unaccented) {
      for (String other : Spellings.accented(form)) {
        priors(other).forEach((it, p) -> weights.put(it, it.isNoun() ? HOMELY * p : p));
      }
    }
    boolean mayCommand = mayCommand(index);
    weights.replaceAll((analysis, weight) -> weight * fit(analysis, index, mayCommand));
    double total = weights.values().stream().mapToDouble(weight -> weight).sum();
    Map<Analysis, Double> analyses = new LinkedHashMap<>();
    weights.entrySet().stream()
        .sorted(Map.Entry.<Analysis, Double>comparingByValue().reversed())
        .forEach(entry -> analyses.put(entry.getKey(), entry.getValue() / total));
    boolean reflexive =
        analyses.keySet().stream()
            .filter(Analysis::isVerb)
            .limit(3)
            .anyMatch(verb -> isReflexive(verb, index));
    boolean independent = mayCommand || isIndependent(index);
    return new Parse(words.get(index), analyses, joined(index), independent, reflexive);
  }

  /** Shares a form's count out. A verb's part is foretold by the count of its infinitive. */
  private Map<Analysis, Double> priors(String form) {
    List<Analysis> all = Morphology.of(form);
    double count = lexicon.spanishCount(form) + 2;
    double verbs = all.stream().filter(Analysis::isVerb).mapToDouble(this::weight).sum();
    double others = all.stream().filter(it -> !it.isVerb()).mapToDouble(this::weight).sum();
    double most = (others < 1 ? MOST_FOR_VERBS : 0.85) * count;
    double foretold =
        verbs > 0 && isAuxiliary(form, all) ? MOST_FOR_VERBS * count : Math.min(verbs, most);
    double forVerbs = others == 0 ? count : foretold;
    Map<Analysis, Double> priors = new LinkedHashMap<>();
    for (Analysis it : all) {
      priors.put(it, weight(it) * (it.isVerb() ? forVerbs / verbs : (count - forVerbs) / others));
    }
    return new Homographs(lexicon).reweigh(form, priors);
  }

  /** "Ha" and "son" far outnumber their infinitives, and are hardly ever a cry or a tune. */
  private static boolean isAuxiliary(String form, List<Analysis> analyses) {
    return SpanishWords.GRAMMAR.contains(form) && analyses.stream().noneMatch(Analysis::isGrammar);
  }

  private double weight(Analysis analysis) {
    SenseDictionary senses = SenseDictionary.shipped();
    boolean listed =
        senses.parts(analysis.lemma()).contains(analysis.part())
            || (analysis.isVerb() && !senses.parts(analysis.lemma() + "se").isEmpty())
            || senses.parts(analysis.form()).contains(analysis.part());
    if (!analysis.isVerb()) {
      return analysis.isGrammar() ? 20 : listed ? 1 : 0.1;
    }
    double rate = analysis.isVoseo() ? 0.02 : analysis.person() % 3 == 0 ? 0.4 : 0.12;
    boolean marked = analysis.tense() == Tense.IMPERATIVE || analysis.tense() == Tense.SUBJUNCTIVE;
    return (lexicon.spanishCount(analysis.lemma()) + 3)
        * (listed ? 1 : UNLIKELY)
        * rate
        * (marked ? .3 : 1);
  }

  private double fit(Analysis analysis, int index, boolean mayCommand) {
    String before = joined(index) ? words.get(index - 1).lower() : "";
    String next = joined(index + 1) ? words.get(index + 1).lower() : "";
    boolean finite = analysis.person() > 0;
    double fit = 1;
    if (analysis.tense() == Tense.IMPERATIVE) {
      boolean barred = !mayCommand || PRONOUNS.contains(before) || before.equals("no");
      fit = barred && analysis.clitics().isEmpty() ? UNLIKELY : 6;
      boolean bidsBe = !barred && analysis.lemma().equals("ser") && analysis.person() == 2;
      fit *= bidsBe && isQuality(index + 1) ? Math.pow(FAVOURED, 3) : 1;
    }
    if (analysis.tense() == Tense.PARTICIPLE
        && (index == 0 || SpanishWords.DETERMINERS.contains(before))) {
      fit /= 4;
    }
    if (analysis.tag().startsWith("SP") && BEFORE_NO_PREPOSITION.contains(before)) {
      return UNLIKELY * UNLIKELY;
    }
    if (analysis.tense() == Tense.INFINITIVE
        && SpanishWords.PREPOSITIONS.contains(before)
        && !before.equals("del")) {
      return FAVOURED;
    }
    if (SpanishWords.BEFORE_NOUNS.contains(before) || SpanishWords.PREPOSITIONS.contains(before)) {
      boolean lacksNoun = analysis.describes() && SpanishWords.BEFORE_NOUNS.contains(before);
      return finite ? fit * UNLIKELY * UNLIKELY : lacksNoun ? fit / 3 : fit;
    }
    if (SpanishWords.DETERMINERS.contains(before)) { // "La" is an article, unless a verb is due.
      boolean pronoun = joined(index - 1) && callsForVerb(words.get(index - 2).lower());
      boolean agrees = analysis.isNoun() && analysis.isPlural() == before.endsWith("s");
      return pronoun && finite
          ? fit * FAVOURED * FAVOURED
          : !pronoun && agrees ? fit * FAVOURED : fit;
    }
    if (PRONOUNS.contains(before) || before.equals("lo")) {
      boolean article =
          before.equals("lo") && !(joined(index - 1) && callsForVerb(words.get(index - 2).lower()));
      return finite ? fit * FAVOURED * (article ? 1 : FAVOURED * FAVOURED) : fit;
    }
    if (!before.isEmpty() && parses.get(index - 1).is(it -> it.lemma().equals("haber"))) {
      return analysis.tense() == Tense.PARTICIPLE ? fit * FAVOURED * FAVOURED : fit;
    }
    if (!before.isEmpty() && parses.get(index - 1).is(it -> COPULAS.contains(it.lemma()))) {
      return analysis.describes() ? fit * FAVOURED : fit;
    }
    boolean takesObject = SpanishWords.DETERMINERS.contains(next) || next.equals("que");
    if (finite && !SpanishWords.GRAMMAR.contains(analysis.form())) {
      fit *= lacksOtherVerb(index) ? 4 * FAVOURED : 1;
      boolean opens = mayCommand || SUBORDINATORS.contains(before);
      fit *= BEFORE_VERBS.contains(before) ? FAVOURED * 4 : opens ? 4 : 1;
      fit *= PERSONS.contains(next) || (takesObject && opens) ? FAVOURED : takesObject ? 3 : 1;
    }
    boolean afterNoun = !before.isEmpty() && parses.get(index - 1).is(Analysis::isNoun);
    return afterNoun && analysis.isNoun() ? fit / 4 : fit;
  }

  /** Whether an adjective follows that is no language: "sé paciente", but "sé inglés". */
  private boolean isQuality(int index) {
    if (!joined(index)) {
      return false;
    }
    String form = words.get(index).lower();
    if (form.matches("muy|más|menos")) {
      return isQuality(index + 1);
    }
    List<Analysis> analyses = Morphology.of(form);
    return analyses.stream().noneMatch(Analysis::isGrammar)
        && analyses.stream()
            .filter(Analysis::describes)
            .flatMap(
                it -> SenseDictionary.shipped().senses(it.lemma(), it.part()).stream().limit(1))
            .anyMatch(sense -> Character.isLowerCase(sense.charAt(0)));
  }

  /** Whether a clause of a sentence, and of no mere heading, has no verb unless a word is one. */
  private boolean lacksOtherVerb(int index) {
    int first = index;
    while (first > 0 && !SUBORDINATORS.contains(words.get(first - 1).lower())) {
      first--;
    }
    return sentence.endsWith(".")
        && words.size() > 2
        && parses.subList(first, index).stream().noneMatch(it -> it.is(verb -> verb.person() > 0))
        && words.stream()
            .skip(index + 1)
            .map(Word::lower)
            .takeWhile(form -> !SUBORDINATORS.contains(form))
            .flatMap(form -> Morphology.of(form).stream())
            .noneMatch(it -> it.person() > 0 && isLikelyVerb(it));
  }

  private boolean isLikelyVerb(Analysis verb) {
    return priors(verb.form()).getOrDefault(verb, 0.0) > 0.2 * lexicon.spanishCount(verb.form())
        && !SpanishWords.PREPOSITIONS.contains(verb.form())
        && !SpanishWords.DETERMINERS.contains(verb.form());
  }

  private static boolean callsForVerb(String word) {
    return PRONOUNS.contains(word) || BEFORE_VERBS.contains(word);
  }

  private boolean mayCommand(int index) {
    int first = index;
    while (joined(first) && SpanishWords.CLITICS.contains(words.get(first - 1).lower())) {
      first--;
    }
    boolean negated = joined(first) && INSIDE_COMMANDS.contains(words.get(first - 1).lower());
    if (first < index && !negated) {
      return false;
    }
    first -= negated ? 1 : 0;
    return !isAsked(index)
        && (!joined(first) || BEFORE_COMMANDS.contains(words.get(first - 1).lower()));
  }

  /** Whether nothing before a word calls for a subjunctive, so that one would be a command. */
  private boolean isIndependent(int index) {
    return !isAsked(index)
        && words.subList(0, index).stream().noneMatch(it -> SUBORDINATORS.contains(it.lower()));
  }

  private boolean isAsked(int index) {
    int mark = sentence.indexOf('?', words.get(index).end());
    return mark >= 0 && sentence.lastIndexOf(',', mark) < words.get(index).start();
  }

  private boolean isReflexive(Analysis verb, int index) {
    if (!verb.clitics().isEmpty()) {
      String pronoun = verb.clitics().get(0);
      int person = pronoun.charAt(2) - '0';
      return pronoun.startsWith("PP3CN")
          || (person < 3 && (verb.person() == 0 || verb.person() == person));
    }
    if (verb.person() == 0) { // In "me voy a acostar", the pronoun has climbed.
      int back = index - (joined(index) && parses.get(index - 1).is(Analysis::isGrammar) ? 2 : 1);
      return back >= 0
          && joined(back + 1)
          && parses.get(back).is(Analysis::isVerb)
          && parses.get(back).reflexive();
    }
    String own = REFLEXIVES.get(2 * verb.person() - (verb.isPlural() ? 1 : 2));
    for (int i = index; joined(i) && SpanishWords.CLITICS.contains(words.get(i - 1).lower()); i--) {
      if (words.get(i - 1).lower().equals(own)) {
        return true;
      }
    }
    return false;
  }

  private boolean joined(int index) {
    return index > 0
        && index < words.size()
        && !Word.MARKS.contains(words.get(index - 1).text())
        && sentence.substring(words.get(index - 1).end(), words.get(index).start()).isBlank();
  }
}
