package dev.llano.internal.source;

import com.google.common.base.Splitter;
import dev.llano.internal.lexicon.Inflection;
import dev.llano.internal.lexicon.Lemma;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.Senses;
import dev.llano.internal.lexicon.WordLists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Pools what the corpus, the dictionary and its neighbours say that a Spanish word means. Each
 * result maps lower-case English to its probability.
 */
record Translations(Lexicon lexicon, Withheld withheld) {
  /** The corpus is trusted as far as the dictionary once it has seen a form this often. */
  private static final double DICTIONARY_WEIGHT = 6;

  /** The same against having no translation, for a form that the dictionary lacks. */
  private static final double UNKNOWN_WEIGHT = 1.5;

  /** The same for a neighbour's evidence, against the word alone. */
  private static final double WORD_WEIGHT = 1.5;

  /** The dictionary keeps this share however common a form is, for senses that the corpus lacks. */
  private static final double LEAST_SHARE = 0.12;

  private static final double WRONG_CLASS = 0.2;
  private static final int LEMMAS = 3;

  /** What is left of a gloss that the corpus has from a name: "lee" is "reads", and not "Lee". */
  private static final double NAMESAKE = 0.05;

  private static final Set<String> BEFORE_VERBS =
      WordLists.set("me te se le les nos os yo tú usted");
  private static final Set<String> ARTICLES =
      WordLists.set("el la los las un una su sus tu tus mi mis");

  /** What its neighbours show a word to be. */
  private enum Role {
    ANY,
    NOUN,
    VERB
  }

  /** How often the corpus has a form. */
  int count(String form) {
    return withheld.seen(lexicon.spanishCount(form));
  }

  /** The translations of one of a sentence's lower-case words. */
  Map<String, Double> inContext(List<String> words, int index) {
    Map<String, Double> english = of(words.get(index), role(words, index));
    List<Senses.Sense> senses = Senses.shipped().of(words, index);
    Map<String, Double> claims = new LinkedHashMap<>();
    for (Senses.Sense sense : senses) {
      double times = withheld.linked(sense.english(), sense.times());
      if (times >= Senses.LEAST_TIMES) {
        claims.merge(
            sense.english(), times / (withheld.seen(sense.seen()) + WORD_WEIGHT), Math::max);
      }
    }
    double claimed = claims.values().stream().mapToDouble(p -> p).sum();
    double share = Math.min(claimed, 0.9);
    english.replaceAll((unused, p) -> p * (1 - share));
    claims.forEach((word, p) -> english.merge(word, p * share / claimed, Double::sum));
    return english;
  }

  /** Uninflected English verbs for a Spanish command, likeliest first. */
  List<String> ofCommand(List<String> words, int index, Lemma infinitive) {
    List<String> defined = lexicon.definitions(infinitive);
    Map<String, Double> ofForm = inContext(words, index);
    List<String> uninflected = new ArrayList<>(words);
    uninflected.set(index, infinitive.word());
    Map<String, Double> verbs = new LinkedHashMap<>();
    inContext(uninflected, index)
        .forEach(
            (english, probability) -> {
              boolean inflected = english.matches(".{2,}(?:ing|[^e]ed|[^su]s)");
              boolean likely = probability > 0.1 && !WordLists.ENGLISH_GRAMMAR.contains(english);
              if (defined.contains(english) || (likely && !inflected)) {
                verbs.put(english, probability + ofForm.getOrDefault(english, 0.0));
              }
            });
    return verbs.entrySet().stream()
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  private static Role role(List<String> words, int index) {
    String before = index == 0 ? "" : words.get(index - 1);
    String next = index + 1 == words.size() ? "" : words.get(index + 1);
    if (WordLists.BEFORE_NOUNS.contains(before)) {
      return Role.NOUN;
    }
    boolean afterPronoun =
        BEFORE_VERBS.contains(before)
            || (index > 1
                && before.matches("l[ao]s?")
                && words.get(index - 2).matches("ya|no|yo|me|te|se"));
    boolean takesObject = before.matches("|y|que|no") && ARTICLES.contains(next);
    return afterPronoun || takesObject ? Role.VERB : Role.ANY;
  }

  /** The translations of a form alone. */
  private Map<String, Double> of(String form, Role role) {
    List<Lemma> all = lexicon.lemmas(form).stream().limit(LEMMAS).toList();
    List<Lemma> lemmas = fitting(all, role);
    boolean onlyVerb = role == Role.VERB && lemmas.size() < all.size();
    Set<String> ruledOut = stems(all);
    Set<String> allowed = stems(lemmas);
    ruledOut.removeAll(allowed);

    Map<String, Double> english = new LinkedHashMap<>();
    Lexicon.Entry entry = entry(form, form);
    int count = count(form);
    double trust =
        switch (entry.origin()) {
          case CORPUS -> count / (count + (all.isEmpty() ? UNKNOWN_WEIGHT : DICTIONARY_WEIGHT));
          case STEM -> 0.4;
          case LEMMA, DICTIONARY, NONE -> 0;
        };
    double lost = 0;
    for (Lexicon.Gloss gloss : trust > 0 ? entry.glosses() : List.<Lexicon.Gloss>of()) {
      String stem = Spelling.stem(gloss.english());
      boolean wrongClass = onlyVerb ? !allowed.contains(stem) : ruledOut.contains(stem);
      boolean namesake =
          !lemmas.isEmpty()
              && gloss.english().equals(Word.plain(form))
              && gloss.probability() < 0.8
              && !allowed.contains(stem);
      double kept = namesake ? NAMESAKE : wrongClass ? WRONG_CLASS : 1;
      english.merge(
          whole(gloss.english(), lemmas), trust * kept * gloss.probability(), Double::sum);
      lost += trust * (1 - kept) * gloss.probability();
    }
    double scale = 1 / (1 - lost);
    english.replaceAll((unused, p) -> p * scale);
    double share = Math.max(1 - trust, onlyVerb ? 2 * LEAST_SHARE : LEAST_SHARE) * scale;
    double weights = lemmas.stream().mapToDouble(this::weight).sum();
    for (Lemma lemma : lemmas) {
      ofLemma(lemma, form)
          .forEach(
              (word, p) ->
                  english.merge(
                      inflect(word, form, lemma),
                      p * share * weight(lemma) / weights,
                      Double::sum));
    }
    return english;
  }

  /** The lemmas that can play a role, or all of them if none can. */
  private static List<Lemma> fitting(List<Lemma> all, Role role) {
    Set<PartOfSpeech> parts = all.stream().map(Lemma::partOfSpeech).collect(Collectors.toSet());
    boolean open =
        Set.of(PartOfSpeech.NOUN, PartOfSpeech.VERB, PartOfSpeech.ADJECTIVE).containsAll(parts);
    if (role == Role.NOUN && parts.contains(PartOfSpeech.NOUN)) {
      return all.stream().filter(l -> l.partOfSpeech() != PartOfSpeech.VERB).toList();
    }
    return role == Role.VERB && open && parts.contains(PartOfSpeech.VERB)
        ? all.stream().filter(l -> l.partOfSpeech() == PartOfSpeech.VERB).toList()
        : all;
  }

  /**
   * The aligner links single words, so it finds "night" for "anoche". Returns the dictionary's
   * phrase that a gloss is only a part of, or else the gloss.
   */
  private String whole(String gloss, List<Lemma> lemmas) {
    List<String> defined =
        lemmas.stream().limit(1).flatMap(lemma -> lexicon.definitions(lemma).stream()).toList();
    if (defined.isEmpty()
        || lemmas.get(0).partOfSpeech() == PartOfSpeech.VERB
        || stems(lemmas).contains(Spelling.stem(gloss))) {
      return gloss;
    }
    List<String> phrase = Splitter.on(' ').splitToList(defined.get(0));
    return phrase.size() == 2 && phrase.contains(gloss) ? defined.get(0) : gloss;
  }

  /** A word's entry, less what is withheld if the word is the sentence's own {@code form}. */
  private Lexicon.Entry entry(String word, String form) {
    Lexicon.Entry entry = lexicon.translations(word);
    int all = lexicon.spanishCount(word);
    if (entry.origin() != Lexicon.Origin.CORPUS || !word.equals(form) || count(word) == all) {
      return entry;
    }
    List<Lexicon.Gloss> rest = new ArrayList<>();
    for (Lexicon.Gloss gloss : entry.glosses()) {
      double times = withheld.linked(gloss.english(), gloss.probability() * all);
      if (times > 0 && count(word) > 0) {
        rest.add(new Lexicon.Gloss(gloss.english(), Math.min(1, times / count(word))));
      }
    }
    return new Lexicon.Entry(rest, rest.isEmpty() ? Lexicon.Origin.NONE : entry.origin());
  }

  private double weight(Lemma lemma) {
    return Math.log(3 + lexicon.spanishCount(lemma.word()));
  }

  /** The dictionary's senses, the first ones and those that the corpus confirms weighing most. */
  private Map<String, Double> ofLemma(Lemma lemma, String form) {
    Map<String, Double> english = new LinkedHashMap<>();
    List<String> definitions = lexicon.definitions(lemma);
    for (int rank = 0; rank < definitions.size(); rank++) {
      english.put(definitions.get(rank), Math.pow(0.55, rank));
    }
    Lexicon.Entry learnt = entry(lemma.word(), form);
    if (learnt.origin() == Lexicon.Origin.CORPUS) {
      double weight =
          lemma.word().equals(form) ? 0 : Math.min(4, lexicon.spanishCount(lemma.word()) / 4.0);
      for (Lexicon.Gloss gloss : learnt.glosses()) {
        String stem = Spelling.stem(gloss.english());
        String base =
            definitions.stream()
                .filter(d -> Spelling.stem(d).equals(stem))
                .findFirst()
                .orElse(gloss.english());
        english.merge(base, weight * gloss.probability(), Double::sum);
      }
    }
    double total = english.values().stream().mapToDouble(p -> p).sum();
    english.values().removeIf(p -> p == 0);
    english.replaceAll((unused, p) -> p / total);
    return english;
  }

  private Set<String> stems(List<Lemma> lemmas) {
    return lemmas.stream()
        .flatMap(lemma -> lexicon.definitions(lemma).stream())
        .map(Spelling::stem)
        .collect(Collectors.toSet());
  }

  /** Gives a lemma's English the number or tense that the Spanish form shows, if English has it. */
  private String inflect(String english, String form, Lemma lemma) {
    String inflected = inflection(form, lemma).apply(english, lemma.partOfSpeech());
    boolean defined = lexicon.definitions(lemma).contains(english);
    return defined || lexicon.englishCount(inflected) > 0 ? inflected : english;
  }

  /** The English inflection that answers to a form of a lemma. */
  static Inflection inflection(String form, Lemma lemma) {
    Inflection inflection = Inflection.BASE;
    if (form.equals(lemma.word())) {
      return inflection;
    } else if (lemma.partOfSpeech() == PartOfSpeech.NOUN && form.endsWith("s")) {
      inflection = Inflection.S;
    } else if (lemma.partOfSpeech() == PartOfSpeech.VERB) {
      if (form.startsWith(lemma.word().replaceFirst(".$", ""))
          && form.matches(".*a[sn]?")
          && form.length() <= lemma.word().length()) {
        return inflection; // The present of a verb such as "acabar".
      } else if (form.matches(".*(?:[aá]|[iy][eé])ndo.{0,5}")) {
        inflection = Inflection.ING;
      } else if (form.matches(".*(?:[aií]d|uest|hech|dich|scrit|vist|uelt|biert)[oa]s?")) {
        inflection = Inflection.PARTICIPLE;
      } else if (form.matches(".*(?:ó|ron|[ai]ste|aba[sn]?|ábamos|(?<![aei]r|dr)(?:é|í|ía[sn]?))")
          || Mood.isStrongPast(form)) {
        inflection = Inflection.PAST;
      }
    }
    return inflection;
  }
}
