package dev.llano.internal.assist;

import com.google.common.primitives.Doubles;
import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.english.Inflection;
import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.Senses;
import dev.llano.internal.lexicon.SpanishWords;
import dev.llano.internal.lexicon.Spelling;
import dev.llano.internal.spanish.Definitions;
import dev.llano.internal.spanish.Definitions.Sense;
import dev.llano.internal.spanish.EnglishForms;
import dev.llano.internal.spanish.Names;
import dev.llano.internal.spanish.Parse;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Pools what the dictionaries and the corpus say that a Spanish word means. The dictionaries know
 * its everyday senses, and the corpus how it is really translated, but mostly in news.
 */
record Translations(Lexicon lexicon, Withheld withheld) {
  /** The corpus's share, for a form that it has seen often. */
  private static final double CORPUS_SHARE = 0.35;

  private static final double LONG_SENTENCE_SHARE = 0.6;

  /** The words of a sentence, up to which the first share holds, and from which the second does. */
  private static final double SHORT = 12;

  private static final double LONG = 28;

  /** Its share against Wiktionary alone, which puts rare senses first: "primer" is "primal". */
  private static final double SHARE_AGAINST_WIKTIONARY = 0.85;

  /** The corpus has half of its share once it has seen a form this often. */
  private static final double HALF_TRUST = 6;

  /** The same for a neighbour's evidence, against the word alone. */
  private static final double WORD_WEIGHT = 1.5;

  /** What is left of a gloss that no dictionary has. Many are the aligner's mistakes. */
  private static final double UNLISTED = 0.6;

  /** What is left of a gloss that the corpus has from a name: "lee" is "reads", and not "Lee". */
  private static final double NAMESAKE = 0.05;

  /** Translators of news turn one of these into "tomorrow", which was true only on that day. */
  private static final Pattern WEEKDAY =
      Pattern.compile("(?i)(?:mon|tues|wednes|thurs|fri|satur|sun)days?");

  private record Worded(Sense sense, double weight, List<Word> words) {}

  /** How often the corpus has a form. */
  int count(String form) {
    return withheld.seen(lexicon.spanishCount(form));
  }

  /** Returns the inflected English of one of a sentence's words, with its probabilities. */
  Map<String, Double> of(Parse parse, List<String> forms, int index) {
    String form = forms.get(index);
    boolean grammar = isGrammar(parse) || form.equals("no");
    Map<Sense, Double> senses =
        grammar || new Names(lexicon).isKnownPlace(parse, index)
            ? Map.of()
            : new Definitions(lexicon).of(parse);
    Map<String, Double> learnt = inContext(forms, index);
    int count = count(form);
    if (senses.isEmpty()) {
      double trust = (count + 1) / (count + 1 + WORD_WEIGHT);
      learnt.replaceAll((unused, p) -> p * trust);
      return learnt;
    }
    Map<String, Double> english = new LinkedHashMap<>();
    senses.forEach((sense, p) -> english.merge(EnglishForms.of(sense), p, Double::sum));
    if (english.keySet().stream().anyMatch(WEEKDAY.asMatchPredicate())) {
      learnt.keySet().removeAll(List.of("yesterday", "today", "tomorrow"));
    }
    boolean everyday = senses.keySet().stream().anyMatch(Definitions::isListed);
    double most = everyday ? corpusShare(forms.size()) : SHARE_AGAINST_WIKTIONARY;
    double share = most * count / (count + HALF_TRUST);
    double listed = total(english);
    english.replaceAll((unused, p) -> p * (1 - share) / listed);
    List<Worded> worded = new ArrayList<>();
    senses.forEach(
        (it, p) -> worded.add(new Worded(it, p, Word.in(it.english().toLowerCase(Locale.ROOT)))));
    learnt.forEach(
        (gloss, p) -> {
          Optional<Sense> sense = senseOf(gloss, worded);
          double kept =
              sense
                  .map(it -> Math.min(1, 3 * parse.share(a -> a.part() == it.analysis().part())))
                  .orElse(gloss.equals(Word.plain(form)) && p < 0.8 ? NAMESAKE : UNLISTED);
          english.merge(sense.map(EnglishForms::of).orElse(gloss), share * kept * p, Double::sum);
        });
    double total = total(english);
    english.replaceAll((unused, p) -> p / total);
    return english;
  }

  /** The longer a sentence, the more it is like the corpus's. */
  private static double corpusShare(int words) {
    double length = Doubles.constrainToRange((words - SHORT) / (LONG - SHORT), 0, 1);
    return CORPUS_SHARE + length * (LONG_SENTENCE_SHARE - CORPUS_SHARE);
  }

  /** Whether a word is one that the model knows well, and not its namesake: "un sobre". */
  static boolean isGrammar(Parse parse) {
    return SpanishWords.GRAMMAR.contains(parse.word().lower())
        && !(parse.share(Analysis::isGrammar) > 0
            && parse.is(it -> !it.isGrammar() && it.form().length() > 2));
  }

  /** The likeliest sense that a gloss is a form of, or else is a telling part of. */
  private static Optional<Sense> senseOf(String gloss, List<Worded> senses) {
    String stem = Spelling.stem(gloss);
    boolean telling = !EnglishWords.GRAMMAR.contains(gloss);
    Sense best = null;
    double most = 0;
    for (Worded it : senses) {
      double weight = it.weight * (it.words.size() == 1 ? 1 : telling ? 0.01 : 0);
      for (Word word : it.words) {
        if (weight > most && isForm(gloss, stem, word.text(), it.sense)) {
          best = it.sense;
          most = weight;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private static boolean isForm(String gloss, String stem, String word, Sense sense) {
    if (Spelling.stem(word).equals(stem)) {
      return true;
    }
    PartOfSpeech part = sense.analysis().part();
    return Inflection.isForm(gloss, word, part);
  }

  /** The corpus's translations of a form, with what its neighbours say of them. */
  private Map<String, Double> inContext(List<String> forms, int index) {
    Map<String, Double> english = alone(forms.get(index));
    Map<String, Double> claims = new LinkedHashMap<>();
    for (Senses.Sense sense : Senses.shipped().of(forms, index)) {
      double times = withheld.linked(sense.english(), sense.times());
      if (times >= Senses.LEAST_TIMES) {
        claims.merge(
            sense.english(), times / (withheld.seen(sense.seen()) + WORD_WEIGHT), Math::max);
      }
    }
    double claimed = total(claims);
    double share = Math.min(claimed, 0.9);
    english.replaceAll((unused, p) -> p * (1 - share));
    claims.forEach((word, p) -> english.merge(word, p * share / claimed, Double::sum));
    return english;
  }

  /** A form's own translations less what is withheld, or else those of a word that is like it. */
  private Map<String, Double> alone(String form) {
    Lexicon.Entry entry = lexicon.translations(form);
    int all = lexicon.spanishCount(form);
    Map<String, Double> english = new LinkedHashMap<>();
    for (Lexicon.Gloss gloss : entry.glosses()) {
      double times = withheld.linked(gloss.english(), gloss.probability() * all);
      if (entry.origin() == Lexicon.Origin.STEM) {
        english.put(gloss.english(), gloss.probability());
      } else if (entry.origin() == Lexicon.Origin.CORPUS && times > 0 && count(form) > 0) {
        english.put(gloss.english(), Math.min(1, times / count(form)));
      }
    }
    return english;
  }

  static double total(Map<String, Double> english) {
    return english.values().stream().mapToDouble(p -> p).sum();
  }
}
