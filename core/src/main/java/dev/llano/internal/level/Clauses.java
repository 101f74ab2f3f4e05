package dev.llano.internal.level;

import static dev.llano.internal.lexicon.PartOfSpeech.VERB;

import dev.llano.internal.lexicon.Thesaurus;
import java.util.stream.IntStream;

/** Tells whether a stretch of a draft is a clause that can stand alone. In doubt it says no. */
final class Clauses {
  private static final int LONGEST_SUBJECT = 8;
  private static final int LONGEST_OPENER = 4;
  private static final double CLEARLY = 0.8;

  private final Draft draft;
  private final Grammar grammar;
  private final Thesaurus thesaurus;

  Clauses(Draft draft, Thesaurus thesaurus) {
    this.draft = draft;
    this.grammar = new Grammar(draft, thesaurus);
    this.thesaurus = thesaurus;
  }

  /** Returns whether the tokens before {@code end} have a verb outside any relative clause. */
  private boolean hasMainVerb(int end) {
    boolean relative = false;
    for (int i = 0; i < end; i++) {
      relative = !draft.isPause(i) && (relative || (i > 0 && isRelative(i)));
      if (!relative && (isFinite(i) || isPast(i))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns whether a word before {@code end} may govern what follows it, as in "if he comes, and
   * she stays" or "she said that it rained, but it was warm".
   */
  private boolean governsPast(int end) {
    return IntStream.range(0, end)
        .anyMatch(
            i ->
                WordSet.SUBORDINATOR.has(draft.word(i))
                    || WordSet.REPORTING.has(draft.word(i))
                    || (draft.word(i).equals("that") && i > 0 && !opensRelative(i))
                    || draft.words(i, i + 2).equals("not only")
                    || draft.mark(i).equals(":"));
  }

  /** Returns whether a token is a comma, and what precedes it could be a sentence. */
  boolean endsClause(int comma) {
    return draft.mark(comma).equals(",") && standsAlone(comma);
  }

  /** Returns whether the tokens before {@code end} could be a sentence. */
  boolean standsAlone(int end) {
    return hasMainVerb(end) && !governsPast(end);
  }

  /** Returns whether a subject and its verb begin here, perhaps after a word such as "in fact". */
  boolean startsClause(int start) {
    if (WordSet.MID.has(draft.word(start)) || draft.word(start).equals("today")) {
      return startsWithSubject(start + 1);
    }
    if (WordSet.PREP.has(draft.word(start)) || draft.word(start).equals("however")) {
      return IntStream.rangeClosed(start + 1, start + LONGEST_OPENER)
          .filter(i -> draft.isPause(i) || WordSet.SUBJ.has(draft.word(i)))
          .limit(1)
          .anyMatch(i -> startsWithSubject(draft.mark(i).equals(",") ? i + 1 : i));
    }
    return startsWithSubject(start);
  }

  private boolean startsWithSubject(int start) {
    String first = draft.word(start);
    if (first.matches("i|he|she|we|they|(?:i|you|he|she|it|we|they|there|that)'\\w+")) {
      return true;
    }
    if (isFinite(start)
        || grammar.is("VERB", start)
        || grammar.is("ING", start)
        || first.matches("to|as|not|also|rather|even|especially|thus")
        || WordSet.PREP.has(first)) {
      return false;
    }
    for (int i = start; i <= start + LONGEST_SUBJECT && !draft.isPause(i); i++) {
      boolean subjectWithin = i > start && draft.word(i).matches("i|you|he|she|we|they");
      if (isRelative(i) || subjectWithin || WordSet.SUBORDINATOR.has(draft.word(i))) {
        return false;
      }
      if (isFinite(i)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a token is surely a verb with a tense. */
  boolean isFinite(int index) {
    String word = draft.word(index);
    int before = index - (WordSet.MID.has(draft.word(index - 1)) ? 2 : 1);
    if (draft.word(before).equals("to")
        || WordSet.DET.has(draft.word(before))
        || WordSet.PREP.has(draft.word(before))
        || grammar.is("NAME", index)) {
      return false;
    }
    if (WordSet.TENSED.has(word) || word.matches("\\w+(?:n't|'re|'ve|'ll|'m)|(?:it|s?he)'s")) {
      return true;
    }
    if (word.endsWith("ing") || word.equals("be") || thesaurus.share(word, VERB) < 0.5) {
      return false;
    }
    return WordSet.SUBJ.has(draft.word(before))
        || (followsNoun(before)
            && (WordSet.OBJ.has(draft.word(index + 1))
                || draft.word(index + 1).equals("that")
                || (word.endsWith("s") && thesaurus.share(word, VERB) >= CLEARLY)));
  }

  /** As in "prices rose in May". It could be a participle, so it never starts a new sentence. */
  private boolean isPast(int index) {
    String word = draft.word(index);
    return followsNoun(index - 1)
        && thesaurus.share(word, VERB) >= CLEARLY
        && word.matches("\\w+ed|rose|fell|grew|went|came|began|became|took|gave")
        && !draft.word(index + 1).equals("by");
  }

  private boolean followsNoun(int before) {
    return grammar.is("NOUN", before)
        || draft.isCapitalised(before)
        || draft.word(before).equals("this");
  }

  private boolean isRelative(int index) {
    return WordSet.WH.has(draft.word(index)) || draft.word(index).matches("that|whose|whom");
  }

  /** As in "a car that runs", where no new subject follows. */
  private boolean opensRelative(int that) {
    return grammar.is("NOUN", that - 1)
        && (WordSet.TENSED.has(draft.word(that + 1)) || grammar.is("VERB", that + 1));
  }
}
