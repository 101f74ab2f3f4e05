package dev.llano.internal.assist;

import static java.util.Comparator.comparingInt;

import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Expectation;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.SpanishWords;
import dev.llano.internal.spanish.EnglishForms;
import dev.llano.internal.spanish.Grammar;
import dev.llano.internal.spanish.Parse;
import dev.llano.internal.spanish.Phrases;
import dev.llano.internal.spanish.Respelling;
import dev.llano.internal.spanish.Tagger;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Decides, word by word, what the model is told about one sentence and what is expected of it. */
final class Annotations {
  private static final int MANY_PIECES = 3;
  private static final int PHRASE_SENSES = 3;

  /** So many words seldom stand together without being their phrase. */
  private static final int SURE_PHRASE = 3;

  private static final double OFTEN_IDIOMATIC = 0.1;

  private final SourceReader reader;
  private final String sentence;
  private final List<Parse> parses;
  private final List<Word> words;
  private final List<Reading> readings;
  private final Expectations expect;
  private final int firstWord;
  private final Map<Integer, Phrases.Match> phraseOfWord = new HashMap<>();
  private final List<Rewrite> rewrites = new ArrayList<>();
  private final Set<String> subjects = new HashSet<>();
  private final List<Insertion> hints = new ArrayList<>();
  private final List<Expectation> expectations = new ArrayList<>();

  Annotations(
      SourceReader reader,
      Respelling spelt,
      List<String> before,
      List<String> verbatim,
      Withheld withheld) {
    this.reader = reader;
    this.sentence = spelt.text();
    this.parses = Tagger.parse(spelt, reader.lexicon());
    this.words = parses.stream().map(Parse::word).toList();
    this.firstWord = (int) words.stream().takeWhile(word -> !word.isLetters()).count();
    this.readings = Reading.of(parses, before, new Translations(reader.lexicon(), withheld));
    this.expect = new Expectations(reader.lexicon(), reader.folding());
    verbatim.forEach(this::keep);
    List<Phrases.Match> phrases = Phrases.in(parses);
    if (reader.hinting()) {
      Times.in(sentence).forEach(this::offer);
      SpeltDates.in(sentence).forEach(this::offer);
      // The numbers of "cada dos por tres" count nothing.
      NumberWords.in(sentence).stream()
          .filter(number -> phrases.stream().noneMatch(phrase -> isInside(number, phrase)))
          .forEach(this::offer);
    }
    rewrites.stream().filter(Rewrite::certain).forEach(r -> expectations.addAll(expect.of(r)));
    phrases.stream()
        .filter(phrase -> phrase.members().stream().allMatch(this::isFree) && !isInName(phrase))
        .forEach(phrase -> phrase.members().forEach(i -> phraseOfWord.put(i, phrase)));
    for (int i = 0; i < words.size(); i++) {
      if (isFree(i)) {
        annotate(i);
      }
    }
    if (words.stream().anyMatch(word -> word.lower().equals("sin"))) {
      expectations.replaceAll(Expectations::besideSin);
    }
    rewrites.sort(comparingInt(Rewrite::start));
    expectations.sort(comparingInt(Expectation::start));
  }

  /** English in the place of Spanish, in order. */
  List<Rewrite> rewrites() {
    return rewrites;
  }

  /** English after Spanish, in order. */
  List<Insertion> hints() {
    return hints;
  }

  List<Expectation> expectations() {
    return expectations;
  }

  private void annotate(int index) {
    Reading reading = readings.get(index);
    Word word = reading.word();
    Phrases.Match phrase = phraseOfWord.get(index);
    List<Insertion> senses = Hints.after(reading, index == firstWord);
    if (phrase == null) {
      boolean negated = words.subList(0, index).stream().anyMatch(w -> w.lower().equals("no"));
      expectations.add(expect.of(reading, index == firstWord, negated));
    } else { // One literal sense stays if the words may well not be the phrase here.
      senses =
          senses.stream()
              .limit(1)
              .filter(
                  it ->
                      it.mark() == Mark.COMMAND
                          || it.mark() == Mark.PERHAPS_COMMAND
                          || isWorthAdding(it, reading, phrase))
              .toList();
    }
    if (phrase == null && givesWay(reading, senses)) {
      String english = senses.get(0).english();
      english = word.isCapitalised() ? Word.capitalise(english) : english;
      rewrites.add(new Rewrite(word.start(), word.end(), english, false, Mark.INSTEAD));
    } else if (reading.name() || reading.english().isEmpty()) {
      hints.addAll(senses);
    } else {
      addSubject(index);
      Grammar.auxiliary(reading.parse()).ifPresent(it -> hint(word, it, Mark.GRAMMAR));
      hints.addAll(senses);
      for (String object : Grammar.objects(reading.parse())) {
        hint(word, object, Mark.GRAMMAR);
      }
    }
    if (!reading.name() && phrase == null && Grammar.showsWoman(parses, index)) {
      hint(word, "she", Mark.GRAMMAR);
    }
    if (phrase != null && phrase.last() == index) {
      annotate(phrase);
    }
  }

  /** "Embargo" is so often "however" that after "sin" its literal sense only misleads. */
  private static boolean isWorthAdding(Insertion literal, Reading word, Phrases.Match phrase) {
    double idiomatic =
        Word.forms(String.join(" ", phrase.english())).stream()
            .distinct()
            .mapToDouble(it -> word.english().getOrDefault(it, 0.0))
            .sum();
    return phrase.part() != PartOfSpeech.NOUN
        && phrase.members().size() < SURE_PHRASE
        && !phrase.english().get(0).contains(literal.english())
        && idiomatic < OFTEN_IDIOMATIC;
  }

  private void annotate(Phrases.Match phrase) {
    Analysis head = phrase.head();
    List<String> english =
        phrase.english().stream().map(it -> head == null ? it : EnglishForms.of(it, head)).toList();
    expectations.addAll(expect.of(phrase.members().stream().map(readings::get).toList(), english));
    for (int rank = 0; rank < Math.min(PHRASE_SENSES, english.size()); rank++) {
      hint(words.get(phrase.last()), english.get(rank), rank == 1 ? Mark.OTHER_IDIOM : Mark.IDIOM);
    }
  }

  private void hint(Word word, String english, Mark mark) {
    hints.add(new Insertion(word.end(), english, mark));
  }

  private void addSubject(int index) {
    Word word = words.get(index);
    if (parses.get(index).share(it -> it.person() == 1 && !it.isPlural()) > 0.02) {
      expectations.add(expect.allowingSpeaker(word));
    }
    Phrases.Match phrase = phraseOfWord.get(index);
    if (phrase != null && phrase.part() != PartOfSpeech.VERB) {
      return;
    }
    Grammar.subject(parses, index)
        .ifPresent(
            pronoun -> {
              hint(word, pronoun, Mark.SUBJECT);
              if (subjects.add(pronoun)) { // Later verbs may share it in English too.
                expectations.add(expect.ofSubject(word, pronoun));
              }
            });
  }

  private int start(Phrases.Match phrase) {
    return words.get(phrase.first()).start();
  }

  private int end(Phrases.Match phrase) {
    return words.get(phrase.last()).end();
  }

  private boolean isInside(Rewrite number, Phrases.Match phrase) {
    return phrase.members().size() > 2
        && start(phrase) <= number.start()
        && number.end() <= end(phrase);
  }

  /** Whether capitals show that ordinary words are a name here, as in "de Nuevo México". */
  private boolean isInName(Phrases.Match phrase) {
    return phrase.part() != PartOfSpeech.NOUN
        && phrase.english().get(0).chars().noneMatch(Character::isUpperCase)
        && phrase.members().stream()
            .anyMatch(i -> i > firstWord && parses.get(i).joined() && words.get(i).isCapitalised());
  }

  /**
   * Whether a word is better left out for its only hint. Its pieces cost time, and tell the model
   * little unless it is a verb, whose ending matters. Folded, "sí" would pass for "si".
   */
  private boolean givesWay(Reading reading, List<Insertion> own) {
    String folded = reader.folding().apply(reading.word().text());
    return own.size() == 1
        && own.get(0).mark() == Mark.SURE
        && !reading.name()
        && !reading.mayBeName()
        && !reading.parse().analyses().isEmpty()
        && reading.parse().share(Analysis::isVerb) < 0.1
        && (reader.tokenizer().encode(folded).length >= MANY_PIECES
            || (!folded.equals(reading.word().text())
                && SpanishWords.GRAMMAR.contains(folded.toLowerCase(Locale.ROOT))));
  }

  /** Claims each place where a part stands as whole words. */
  private void keep(String part) {
    int at = part.isEmpty() ? -1 : sentence.indexOf(part);
    for (; at >= 0; at = sentence.indexOf(part, at + 1)) {
      Rewrite same = new Rewrite(at, at + part.length(), part, true);
      if (words.stream()
          .filter(word -> same.overlaps(word.start(), word.end()))
          .allMatch(word -> same.start() <= word.start() && word.end() <= same.end())) {
        offer(same);
      }
    }
  }

  /** Adds a rewrite unless an earlier one has claimed its place. */
  private void offer(Rewrite rewrite) {
    if (isFree(rewrite.start(), rewrite.end())) {
      rewrites.add(rewrite);
    }
  }

  private boolean isFree(int index) {
    return isFree(words.get(index).start(), words.get(index).end());
  }

  private boolean isFree(int start, int end) {
    return rewrites.stream().noneMatch(rewrite -> rewrite.overlaps(start, end));
  }
}
