package dev.llano.internal.spanish;

import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Analysis.Tense;
import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Morphology;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.SpanishWords;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a parsed word's senses: in the sense dictionary, or failing that in Wiktionary. */
public record Definitions(Lexicon lexicon) {
  /** Each sense is this likely beside the one before it. */
  private static final double DECAY = 0.62;

  private static final double PRONOMINAL = 0.72;
  private static final double NOT_PRONOMINAL = 0.06;

  /** Beside listed senses, Wiktionary's are too unlikely for a hint, but the guard allows them. */
  private static final double WIKTIONARY = 0.06;

  /** Wiktionary has these as senses of harmless words, such as "mojado" and "zorra". */
  private static final Pattern OFFENSIVE =
      Pattern.compile(
          "\\b(?:wetback|spic|nigg\\w+|fag(?:got)?|dyke|queer|poof\\w*|homo|retard|chink|bitch|slut|whore"
              + "|cunt|pussy|dick|cock|prick|twat|wank\\w*|fuck\\w*|shit\\w*|asshole|blowjob|tits?)\\b");

  private static final double OWN_ENTRY = 0.6;
  private static final Pattern SUFFIXED =
      Pattern.compile("(.{3,}?)(?:e?cit|it|e?cill|ill|ísim|ot|az)([oae])s?");

  /**
   * One sense of a word.
   *
   * @param english in its base form
   * @param analysis what the word is if it has this sense
   * @param inflects whether the English should follow the analysis in tense or number
   */
  public record Sense(String english, Analysis analysis, boolean inflects) {}

  /** Returns a word's senses, each with its weight. */
  public Map<Sense, Double> of(Parse parse) {
    Map<Sense, Double> senses = new LinkedHashMap<>();
    parse.analyses().forEach((analysis, p) -> add(senses, analysis, parse.reflexive(), p));
    if (senses.isEmpty()) {
      guesses(parse).stream()
          .takeWhile(unused -> senses.isEmpty())
          .forEach(guess -> add(senses, guess, false, 1));
    }
    return senses;
  }

  /** Whether the sense dictionary has the word of a sense, and not only Wiktionary. */
  public static boolean isListed(Sense sense) {
    Analysis word = sense.analysis();
    return Stream.of(word.lemma(), word.lemma() + "se", word.form())
        .anyMatch(headword -> !SenseDictionary.shipped().parts(headword).isEmpty());
  }

  private void add(Map<Sense, Double> senses, Analysis analysis, boolean reflexive, double p) {
    SenseDictionary dictionary = SenseDictionary.shipped();
    List<String> plain = listed(analysis.lemma(), analysis.part());
    List<String> special;
    double share = OWN_ENTRY;
    boolean inflects = true;
    if (analysis.tense() == Tense.PARTICIPLE) {
      special = dictionary.senses(SpanishWords.masculine(analysis.form()), PartOfSpeech.ADJECTIVE);
      inflects = false;
    } else if (analysis.isVerb()) {
      special = List.of();
    } else { // "Tía" and "esposas" have entries of their own.
      special = dictionary.senses(analysis.form(), analysis.part());
      inflects = special.isEmpty();
      if (inflects && analysis.isPlural()) {
        special = dictionary.senses(analysis.form().replaceFirst("s$", ""), analysis.part());
      }
      share = analysis.gender() == 'F' ? 0.97 : OWN_ENTRY;
    }
    List<String> pronominal =
        analysis.isVerb() ? dictionary.senses(analysis.lemma() + "se", analysis.part()) : List.of();
    List<String> others =
        lexicon.definitions(new Lemma(analysis.lemma(), analysis.part())).stream()
            .filter(english -> !OFFENSIVE.matcher(english).find())
            .toList();
    if (plain.isEmpty() && special.isEmpty() && pronominal.isEmpty()) {
      plain = others;
    }
    double[] weights = {
      special.isEmpty() ? 0 : share / (1 - share),
      plain.isEmpty() ? 0 : 1,
      pronominal.isEmpty() ? 0 : reflexive ? PRONOMINAL / (1 - PRONOMINAL) : NOT_PRONOMINAL
    };
    double each = p / (weights[0] + weights[1] + weights[2]);
    spread(senses, special, analysis, inflects, each * weights[0]);
    spread(senses, plain, analysis, true, each * weights[1]);
    spread(senses, pronominal, analysis, true, each * weights[2]);
    spread(senses, others, analysis, true, p * WIKTIONARY);
  }

  /** The two dictionaries need not agree on whether "mucho" is an adverb or a determiner. */
  private static List<String> listed(String headword, PartOfSpeech part) {
    SenseDictionary dictionary = SenseDictionary.shipped();
    List<String> senses = dictionary.senses(headword, part);
    if (!senses.isEmpty() || part == PartOfSpeech.VERB) {
      return senses;
    }
    return dictionary.parts(headword).stream()
        .filter(other -> other != PartOfSpeech.VERB)
        .filter(other -> other != PartOfSpeech.NOUN || part == PartOfSpeech.ADJECTIVE)
        .flatMap(other -> dictionary.senses(headword, other).stream())
        .toList();
  }

  private static void spread(
      Map<Sense, Double> senses, List<String> all, Analysis analysis, boolean inflects, double p) {
    double share = p * (1 - DECAY) / (1 - Math.pow(DECAY, all.size()));
    for (String english : all) {
      senses.merge(new Sense(english, analysis, inflects), share, Double::sum);
      share *= DECAY;
    }
  }

  /** What a word may be that the morphology lacks, or has only as a headword with no senses. */
  private List<Analysis> guesses(Parse parse) {
    String form = parse.word().lower();
    List<Analysis> guesses = new ArrayList<>();
    for (String stem : List.of(form, form.replaceFirst("s$", ""), form.replaceFirst("es$", ""))) {
      List<PartOfSpeech> parts = new ArrayList<>(SenseDictionary.shipped().parts(stem));
      lexicon.lemmas(stem).forEach(lemma -> parts.add(lemma.partOfSpeech()));
      for (PartOfSpeech part : parts) {
        guesses.add(Analysis.ofHeadword(form, stem, part));
      }
    }
    Matcher suffixed = SUFFIXED.matcher(form);
    if (suffixed.matches()) { // "Pastillita" is "pastilla", and "poquito" is "poco".
      String stem = suffixed.group(1).replaceFirst("qu$", "c").replaceFirst("gu$", "g");
      for (String end : List.of(suffixed.group(2), "e", "", "o", "a")) {
        String base = stem.replaceFirst("(?<=[aeiou])c$", end.isEmpty() ? "z" : "c") + end;
        List<String> spellings = new ArrayList<>(List.of(base, stem.replaceFirst("c$", "z") + end));
        spellings.addAll(Spellings.accented(base));
        spellings.stream()
            .flatMap(spelling -> Morphology.of(spelling).stream())
            .filter(it -> !it.isGrammar() && (!it.isVerb() || it.describes()))
            .forEach(it -> guesses.add(form.endsWith("s") ? it.inPlural() : it));
      }
    }
    return guesses;
  }
}
