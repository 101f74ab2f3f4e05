package dev.llano.internal.source;

import static java.util.Comparator.comparingInt;

import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Decides, word by word, what the model is told about one sentence and what is expected of it. */
final class Annotations {
  private static final int WELL_SEEN = 20;
  private static final int MANY_PIECES = 3;

  private final SourceReader reader;
  private final Lexicon lexicon;
  private final String sentence;
  private final List<Word> words;
  private final List<Reading> readings;
  private final Expectations expect;
  private final Optional<Imperative> command;
  private final int firstWord;
  private final List<Rewrite> rewrites = new ArrayList<>();
  private final List<String> openings = new ArrayList<>();
  private final Set<String> subjects = new HashSet<>();
  private final List<Insertion> hints = new ArrayList<>();
  private final List<Expectation> expectations = new ArrayList<>();

  Annotations(SourceReader reader, String sentence, List<String> verbatim, Withheld withheld) {
    this.reader = reader;
    this.lexicon = reader.lexicon();
    this.sentence = sentence;
    this.words = Word.in(sentence);
    this.firstWord = (int) words.stream().takeWhile(word -> !word.isLetters()).count();
    Translations translations = new Translations(lexicon, withheld);
    this.readings = Reading.of(words, translations);
    this.expect = new Expectations(lexicon, reader.folding());
    verbatim.forEach(this::keep);
    List<Rewrite> numbers = reader.hinting() ? NumberWords.in(sentence) : List.of();
    if (reader.hinting()) {
      Times.in(sentence).forEach(this::offer);
    }
    numbers.forEach(this::offer);
    this.command =
        reader.hinting()
            ? Imperative.in(sentence, words, translations)
                .filter(found -> isFree(0, found.verb().end()))
            : Optional.empty();
    rewrites.stream().filter(Rewrite::certain).forEach(r -> expectations.addAll(expect.of(r)));
    command.ifPresent(found -> openings.addAll(found.openings()));
    if (reader.hinting() && openings.isEmpty()) {
      openings.addAll(LateSubject.openings(sentence, words, lexicon));
      openings.addAll(Feminine.openings(sentence));
    }
    annotateAll(reader.hinting() ? expressions(numbers, translations) : Map.of());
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

  /** How the translation must start; empty if it is free. */
  List<String> openings() {
    return openings;
  }

  /** The listed expressions that apply, by the index of their first word. */
  private Map<Integer, Expression> expressions(List<Rewrite> numbers, Translations translations) {
    ParsedSentence parsed = new ParsedSentence(sentence, words, numbers, lexicon);
    Map<Integer, Expression> listed = new HashMap<>();
    Expressions.shipped().in(parsed, words).forEach(found -> listed.put(found.first(), found));
    if (command.isEmpty()) {
      new Perfect(parsed, words, translations).recast(listed);
    }
    listed
        .values()
        .removeIf(
            found ->
                !isFree(words.get(found.first()).start(), words.get(found.end() - 1).end())
                    || isInName(found));
    return listed;
  }

  private void annotateAll(Map<Integer, Expression> listed) {
    for (int i = 0; i < words.size(); ) {
      Expression expression = listed.get(i);
      if (expression != null) {
        annotate(expression);
      } else if (isFree(words.get(i).start(), words.get(i).end())) {
        annotate(i);
      }
      i = expression == null ? i + 1 : expression.end();
    }
  }

  private void annotate(int index) {
    Reading reading = readings.get(index);
    Word word = reading.word();
    boolean negated = words.subList(0, index).stream().anyMatch(w -> w.lower().equals("no"));
    expectations.add(
        reader.hinting() && new ObjectPronoun(words, lexicon).isMe(index)
            ? expect.ofObject(word)
            : expect.of(reading, index == firstWord, negated));
    List<Insertion> own = Hints.after(reading, index == firstWord);
    if (isCommand(index)) {
      hints.addAll(command.orElseThrow().hints(word.end(), command.orElseThrow().verbs()));
    } else if (givesWay(reading, own)) {
      replace(word, word.end(), own.get(0).english());
    } else {
      addSubject(index, word.end());
      hints.addAll(own);
    }
  }

  /** A verb stays, for its person and tense. Any other expression gives way to its English. */
  private void annotate(Expression expression) {
    Word first = words.get(expression.first());
    int end = words.get(expression.end() - 1).end();
    List<String> english =
        expression.english().stream().map(it -> expression.inflected(it, first.lower())).toList();
    expectations.addAll(expect.of(readings.subList(expression.first(), expression.end()), english));
    boolean verb = expression.isVerb();
    if (verb && isCommand(expression.first())) {
      hints.addAll(command.orElseThrow().hints(end, expression.english()));
      if (expression.first() == 0 && expression.end() > 1) {
        expression
            .english()
            .forEach(it -> openings.add(Word.capitalise(it.replaceFirst(" .*", ""))));
      }
    } else if (verb || english.size() > 1) {
      addSubject(expression.first(), end);
      hints.add(new Insertion(end, english.get(0), english.size() > 1 ? Mark.LIKELY : Mark.SURE));
      english.stream().skip(1).forEach(other -> hints.add(new Insertion(end, other, Mark.SECOND)));
    } else {
      boolean abbreviation = sentence.substring(first.start(), end).contains(".");
      String article = words.get(expression.end() - 1).lower().matches("del|al") ? " the" : "";
      replace(
          first,
          abbreviation && end + 1 < sentence.length() ? end + 1 : end,
          english.get(0) + article);
    }
  }

  /** Whether capitals show that ordinary words are a name here, as in "de Nuevo México". */
  private boolean isInName(Expression expression) {
    if (expression.end() == expression.first() + 1) {
      return readings.get(expression.first()).name();
    }
    return expression.english().get(0).chars().noneMatch(Character::isUpperCase)
        && IntStream.range(Math.max(expression.first(), firstWord + 1), expression.end())
            .anyMatch(i -> words.get(i).isCapitalised() && words.get(i - 1).isLetters());
  }

  private boolean isCommand(int index) {
    return command.isPresent() && command.get().verb().equals(words.get(index));
  }

  private void addSubject(int index, int at) {
    Word word = words.get(index);
    boolean name =
        word.isCapitalised()
            && readings.get(index).english().getOrDefault(Word.plain(word.text()), 0.0) > 0.5;
    Subject.of(words, index, lexicon)
        .or(() -> new ObjectPronoun(words, lexicon).subject(index))
        .filter(pronoun -> !name)
        .ifPresent(
            pronoun -> {
              hints.add(new Insertion(at, pronoun, Mark.SUBJECT));
              if (subjects.add(pronoun)) { // Later verbs may share it in English too.
                expectations.add(expect.ofSubject(word, pronoun));
              }
            });
  }

  private void replace(Word first, int end, String english) {
    String cased = first.isCapitalised() ? Word.capitalise(english) : english;
    rewrites.add(new Rewrite(first.start(), end, cased, false, Mark.INSTEAD));
  }

  /**
   * Whether a word is better left out for its hint. Its pieces cost time, and tell the model little
   * unless it is a verb, whose ending matters.
   */
  private boolean givesWay(Reading reading, List<Insertion> own) {
    return own.size() == 1
        && own.get(0).mark() == Mark.SURE
        && !reading.name()
        && reading.idiom().isEmpty()
        && reading.count() >= WELL_SEEN
        && reader.tokenizer().encode(reader.folding().apply(reading.word().text())).length
            >= MANY_PIECES
        && lexicon.lemmas(reading.word().lower()).stream()
            .noneMatch(lemma -> lemma.partOfSpeech() == PartOfSpeech.VERB);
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

  private boolean isFree(int start, int end) {
    return rewrites.stream().noneMatch(rewrite -> rewrite.overlaps(start, end));
  }
}
