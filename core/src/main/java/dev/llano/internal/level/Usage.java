package dev.llano.internal.level;

import dev.llano.internal.english.Inflection;
import dev.llano.internal.level.Draft.Edit;
import dev.llano.internal.lexicon.Collocations;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.Thesaurus;

/** What the English corpus says of a new wording beside its neighbours. */
final class Usage {
  private static final int LONGEST_SET_PHRASE = 4;

  /** A new word must take the old one's complement at least this share as often. */
  private static final double LEAST_COMPLEMENT_RATE = 0.2;

  /** Words are bound when they meet this many times more often than by chance. */
  private static final double BOUND = 20;

  private static final double SMOOTHING = 2;

  private final Lexicon lexicon;
  private final Thesaurus thesaurus;
  private final Collocations collocations;
  private final double corpusWords;

  Usage(Lexicon lexicon, Thesaurus thesaurus, Collocations collocations) {
    this.lexicon = lexicon;
    this.thesaurus = thesaurus;
    this.collocations = collocations;
    this.corpusWords = 16.0 * lexicon.englishCount("the"); // which is one word in sixteen
  }

  /** Returns whether tokens are a part, but not the whole, of a phrase such as "common sense". */
  boolean breaksSetPhrase(Draft draft, Rule rule, int start, int end) {
    for (int from = end - LONGEST_SET_PHRASE; from <= start; from++) {
      for (int to = end; to <= from + LONGEST_SET_PHRASE; to++) {
        boolean covered = from == start && (to == end || rule.expects(draft.word(end)));
        if (!covered && thesaurus.isSetPhrase(draft.words(from, to))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Returns whether the new wording takes the "to", "that" or preposition that follows. */
  boolean takesComplement(Rule rule, String next) {
    if (!WordSet.COMPLEMENT.has(next)
        || rule.expects(next)
        || rule.partOfSpeech() == PartOfSpeech.OTHER
        || rule.partOfSpeech() == PartOfSpeech.ADVERB) {
      return true;
    }
    double before = rate(rule.from(), rule.partOfSpeech(), next);
    return before < 0.01
        || rate(rule.to(), rule.partOfSpeech(), next) >= LEAST_COMPLEMENT_RATE * before;
  }

  private double rate(String lemma, PartOfSpeech part, String next) {
    double together = 0;
    double all = 1;
    for (Inflection form : Inflection.of(part)) {
      String word = lastWord(form.apply(lemma, part));
      together += collocations.count(word, next, false);
      all += lexicon.englishCount(word);
    }
    return together / all;
  }

  /**
   * Returns, in nats, how much less at home an edit is among its neighbours than the words it
   * replaces: 0 if it is as usual there, or if the corpus cannot tell.
   */
  double oddness(Draft draft, Edit edit) {
    return side(draft, edit.start(), -1, firstWord(edit.words()))
        + side(draft, edit.end() - 1, 1, lastWord(edit.words()));
  }

  /** Returns whether the corpus has the new words of one edit right before those of another. */
  boolean meet(Edit first, Edit second) {
    return collocations.count(lastWord(first.words()), firstWord(second.words()), false) > 0;
  }

  private double side(Draft draft, int edge, int step, String fresh) {
    String old = draft.word(edge);
    if (old.equals(fresh)
        || Collocations.isFunctionWord(old)
        || Collocations.isFunctionWord(fresh)) {
      return 0;
    }
    int index = edge + step;
    double oddness = draft.isArticle(index) ? 0 : pair(old, fresh, draft.word(index), step, false);
    while (Collocations.isFunctionWord(draft.word(index))) {
      index += step;
    }
    int gap = Math.abs(index - edge) - 1;
    if (gap >= 1 && gap <= Collocations.WIDEST_GAP) {
      oddness = Math.max(oddness, pair(old, fresh, draft.word(index), step, true));
    }
    return oddness;
  }

  private double pair(String old, String fresh, String neighbour, int step, boolean gap) {
    double before = together(old, neighbour, step, gap);
    double after = together(fresh, neighbour, step, gap);
    double oldCount = lexicon.englishCount(old) + 1.0;
    double ratio = (lexicon.englishCount(fresh) + 1) / oldCount;
    boolean bound =
        !neighbour.equals(Collocations.PAUSE)
            && !Collocations.isFunctionWord(neighbour)
            && before * corpusWords > BOUND * oldCount * lexicon.englishCount(neighbour);
    // Being rare excuses a word less where the old one was bound to its neighbour.
    double expected = before * (bound ? Math.max(ratio, Math.sqrt(ratio)) : ratio);
    return Math.max(
        0, Math.log((Math.min(expected, 3 * before) + SMOOTHING) / (after + SMOOTHING)));
  }

  private int together(String word, String neighbour, int step, boolean gap) {
    return step > 0
        ? collocations.count(word, neighbour, gap)
        : collocations.count(neighbour, word, gap);
  }

  private static String firstWord(String words) {
    return words.substring(0, (words + ' ').indexOf(' '));
  }

  private static String lastWord(String words) {
    return words.substring(words.lastIndexOf(' ') + 1);
  }
}
