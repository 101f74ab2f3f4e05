package dev.llano.internal.source;

import static java.util.Comparator.comparingInt;

import dev.llano.bpe.Tokenizer;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads Spanish sentences for one model, in translation and in training alike.
 *
 * @param prompt the text that precedes each sentence
 * @param hinting whether the model has learnt to read hints
 */
public record SourceReader(
    Lexicon lexicon, Tokenizer tokenizer, Folding folding, String prompt, boolean hinting) {
  private static final int WELL_SEEN = 20;
  private static final int MANY_PIECES = 3;

  /** Reads a sentence, leaving its {@code verbatim} parts as they are. */
  public Source read(String sentence, List<String> verbatim, Withheld withheld) {
    List<Word> words = Word.in(sentence);
    Translations translations = new Translations(lexicon, withheld);
    Word first = words.stream().filter(Word::isLetters).findFirst().orElse(null);
    List<Rewrite> rewrites = new ArrayList<>();
    verbatim.forEach(part -> keep(part, sentence, words, rewrites));
    if (hinting) {
      NumberWords.in(sentence).forEach(rewrite -> offer(rewrites, rewrite));
    }
    Optional<Imperative> command =
        Imperative.in(sentence, words, translations)
            .filter(found -> hinting && isFree(rewrites, 0, found.verb().end()));

    Expectations expect = new Expectations(lexicon, folding);
    List<Expectation> expectations = new ArrayList<>();
    rewrites.stream().filter(Rewrite::certain).forEach(r -> expectations.addAll(expect.of(r)));
    List<Insertion> hints = new ArrayList<>();
    List<Reading> readings = Reading.of(words, translations);
    for (int i = 0; i < words.size(); i++) {
      Reading reading = readings.get(i);
      Word word = reading.word();
      if (!isFree(rewrites, word.start(), word.end())) {
        continue;
      }
      expectations.add(expect.of(reading, word.equals(first)));
      List<Insertion> own = Hints.after(reading, word.equals(first));
      if (command.isPresent() && command.get().verb().equals(word)) {
        hints.addAll(command.get().hints());
      } else if (givesWay(reading, own)) {
        String english = own.get(0).english();
        rewrites.add(
            new Rewrite(
                word.start(),
                word.end(),
                word.isCapitalised() ? Word.capitalise(english) : english,
                false,
                Mark.INSTEAD));
      } else {
        Subject.of(words, i, lexicon)
            .ifPresent(pronoun -> hints.add(new Insertion(word.end(), pronoun, Mark.SUBJECT)));
        hints.addAll(own);
      }
    }
    expectations.sort(comparingInt(Expectation::start));

    MarkedTokens tokens = new MarkedTokens(tokenizer, folding);
    if (hinting) {
      tokens.text(prompt, Mark.NONE);
      weave(sentence, rewrites, hints, tokens);
    } else {
      tokens.text(prompt + sentence, Mark.NONE);
    }
    List<String> openings = command.map(Imperative::openings).orElse(List.of());
    return new Source(tokens.ids(), tokens.marks(), expectations, openings);
  }

  /** Returns this reader without hints. */
  public SourceReader plain() {
    return new SourceReader(lexicon, tokenizer, folding, prompt, false);
  }

  /**
   * Whether a word is better left out for its hint. Its pieces cost time, and tell the model little
   * unless it is a verb, whose ending matters.
   */
  private boolean givesWay(Reading reading, List<Insertion> hints) {
    return hints.size() == 1
        && hints.get(0).mark() == Mark.SURE
        && !reading.name()
        && reading.idiom().isEmpty()
        && reading.count() >= WELL_SEEN
        && tokenizer.encode(folding.apply(reading.word().text())).length >= MANY_PIECES
        && lexicon.lemmas(reading.word().lower()).stream()
            .noneMatch(lemma -> lemma.partOfSpeech() == PartOfSpeech.VERB);
  }

  private static void weave(
      String sentence, List<Rewrite> rewrites, List<Insertion> hints, MarkedTokens tokens) {
    int done = 0;
    int next = 0;
    List<Rewrite> stops = new ArrayList<>(rewrites);
    stops.sort(comparingInt(Rewrite::start));
    stops.add(new Rewrite(sentence.length(), sentence.length(), "", false));
    for (Rewrite stop : stops) {
      for (; next < hints.size() && hints.get(next).at() <= stop.start(); next++) {
        tokens.text(sentence.substring(done, hints.get(next).at()), Mark.NONE);
        tokens.hint(hints.get(next));
        done = hints.get(next).at();
      }
      tokens.text(sentence.substring(done, stop.start()), Mark.NONE);
      if (stop.mark() == Mark.INSTEAD) {
        tokens.instead(stop.english());
      } else {
        tokens.text(stop.english(), stop.mark());
      }
      done = stop.end();
    }
  }

  /** Claims each place where a part stands as whole words. */
  private static void keep(String part, String sentence, List<Word> words, List<Rewrite> rewrites) {
    int at = part.isEmpty() ? -1 : sentence.indexOf(part);
    for (; at >= 0; at = sentence.indexOf(part, at + 1)) {
      Rewrite same = new Rewrite(at, at + part.length(), part, true);
      if (words.stream()
          .filter(word -> same.overlaps(word.start(), word.end()))
          .allMatch(word -> same.start() <= word.start() && word.end() <= same.end())) {
        offer(rewrites, same);
      }
    }
  }

  /** Adds a rewrite unless an earlier one has claimed its place. */
  private static void offer(List<Rewrite> rewrites, Rewrite rewrite) {
    if (isFree(rewrites, rewrite.start(), rewrite.end())) {
      rewrites.add(rewrite);
    }
  }

  private static boolean isFree(List<Rewrite> rewrites, int start, int end) {
    return rewrites.stream().noneMatch(rewrite -> rewrite.overlaps(start, end));
  }
}
