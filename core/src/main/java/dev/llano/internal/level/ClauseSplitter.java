package dev.llano.internal.level;

import com.google.common.base.CharMatcher;
import dev.llano.internal.lexicon.Thesaurus;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts a long sentence where two clauses that can each stand alone are joined. */
final class ClauseSplitter {
  private static final int FEWEST_WORDS = 5;
  private static final Pattern STATEMENT = Pattern.compile(".*\\.[\"”»]?");
  private static final CharMatcher BRACKETS = CharMatcher.anyOf("()[]—–");
  private static final CharMatcher QUOTES = CharMatcher.anyOf("\"“”«»");

  /** A quotation mark that has just opened. */
  private static final Pattern OPENED = Pattern.compile("(?:[“‘«]|\\s[\"'])$");

  /** Spanish shows that a relative clause is about the whole sentence, and not about a noun. */
  private static final Pattern ABOUT_SENTENCE = Pattern.compile(", lo (?:que|cual) ");

  private static final Pattern NESTING = Pattern.compile("not|no|never|cannot|\\w+n't|that|only");

  /** Words that belong to a "because" after them. */
  private static final Pattern ONLY =
      Pattern.compile("\\w+ly|is|was|just|also|all|part|and|but|or");

  private static final Pattern CONTRAST = Pattern.compile("mientras que ");

  /** "Since" and "as" give a reason, and not a time. */
  private static final Pattern REASON = Pattern.compile("(?:ya|puesto|dado) que |pues |porque ");

  private final Thesaurus thesaurus;
  private final String source;
  private final List<String> verbatim;

  /** The first sentence ends before token {@code end}; the second is the opening and the rest. */
  private record Cut(int end, String opening, int rest) {}

  ClauseSplitter(Thesaurus thesaurus, String source, List<String> verbatim) {
    this.thesaurus = thesaurus;
    this.source = source;
    this.verbatim = verbatim;
  }

  /** Splits each stretch of at least {@code longWords} words, as near its middle as it can. */
  String split(String sentence, int longWords) {
    Draft draft = new Draft(sentence, verbatim);
    if (draft.wordCount() < longWords || !STATEMENT.matcher(sentence).matches()) {
      return sentence;
    }
    Clauses clauses = new Clauses(draft, thesaurus);
    Optional<String> reordered = afterConcession(draft, clauses, longWords);
    if (reordered.isPresent()) {
      return reordered.get();
    }
    return IntStream.range(1, draft.size())
        .mapToObj(index -> cut(draft, clauses, index))
        .flatMap(Optional::stream)
        .filter(cut -> leavesTwoSentences(draft, clauses, cut))
        .min(Comparator.comparingInt(cut -> Math.abs(2 * cut.end - draft.size())))
        .map(
            cut ->
                split(draft.before(cut.end) + '.', longWords)
                    + ' '
                    + split(capitalised(cut.opening + draft.from(cut.rest)), longWords))
        .orElse(sentence);
  }

  /** "Although it rained, we left" becomes "It rained. But we left". */
  private Optional<String> afterConcession(Draft draft, Clauses clauses, int longWords) {
    int first = draft.word(0).equals("even") ? 2 : 1;
    int[] pauses = IntStream.range(0, draft.size()).filter(draft::isPause).toArray();
    if (!draft.word(first - 1).matches("(?:al)?though")
        || pauses.length != 2
        || !draft.mark(pauses[0]).equals(",")
        || QUOTES.matchesAnyOf(draft.text())
        || !clauses.startsClause(first)
        || !clauses.startsClause(pauses[0] + 1)
        || !draft.mayCut(0, first)
        || !draft.mayCut(pauses[0], pauses[0] + 1)) {
      return Optional.empty();
    }
    int start = draft.text().length() - draft.from(first).length();
    String concession = capitalised(draft.before(pauses[0]).substring(start)) + '.';
    return Optional.of(concession + ' ' + split("But " + draft.from(pauses[0] + 1), longWords));
  }

  private Optional<Cut> cut(Draft draft, Clauses clauses, int index) {
    String mark = draft.mark(index);
    if (!draft.isPause(index)) {
      return draft.isPause(index - 1) ? Optional.empty() : withoutComma(draft, clauses, index);
    }
    if (!mark.matches("[,;]")) {
      return Optional.empty();
    }
    int joint = index + 1;
    int next = joint + 1;
    boolean last = isLastClause(draft, next);
    boolean clause = clauses.startsClause(next);
    return switch (draft.word(joint)) {
      case "and", "but", "so", "yet" ->
          clause ? Optional.of(new Cut(index, "", joint)) : withSubject(draft, clauses, index);
      case "because" -> when(clause && last, new Cut(index, "this is ", joint));
      case "since", "as", "for" ->
          when(
              clause && last && REASON.matcher(source).find(),
              new Cut(index, "this is because ", next));
      case "although", "though" -> when(clause && last, new Cut(index, "but ", next));
      case "while", "whereas" ->
          when(clause && last && CONTRAST.matcher(source).find(), new Cut(index, "but ", next));
      case "which" ->
          when(
              last && ABOUT_SENTENCE.matcher(source).find() && isSingularVerb(draft, next),
              new Cut(index, "this ", next));
      default -> when(mark.equals(";") && clauses.startsClause(joint), new Cut(index, "", joint));
    };
  }

  private static Optional<Cut> withoutComma(Draft draft, Clauses clauses, int joint) {
    if (!draft.word(joint).matches("but|and|because") || !clauses.startsClause(joint + 1)) {
      return Optional.empty();
    }
    String subject = draft.word(joint + 1);
    // "He did not go because she asked" may deny the reason, and "and" may go on inside a clause.
    boolean plain =
        IntStream.range(1, joint)
            .mapToObj(draft::word)
            .noneMatch(word -> NESTING.matcher(word).matches() || WordSet.WH.has(word));
    return switch (draft.word(joint)) {
      case "but" -> when(WordSet.SUBJ.has(subject) || plain, new Cut(joint, "", joint));
      case "and" ->
          when(plain && subject.matches("i|he|she|we|they|it|there"), new Cut(joint, "", joint));
      default ->
          when(
              plain && isLastClause(draft, joint) && !ONLY.matcher(draft.word(joint - 1)).matches(),
              new Cut(joint, "this is ", joint));
    };
  }

  /** With another comma, a clause may be an aside, and the first sentence may go on after it. */
  private static boolean isLastClause(Draft draft, int start) {
    return IntStream.range(start, draft.size()).noneMatch(i -> draft.mark(i).equals(","));
  }

  private boolean isSingularVerb(Draft draft, int index) {
    String word = draft.word(index);
    return !word.matches("are|were|have|do")
        && (WordSet.TENSED.has(word)
            || (word.matches("\\w+(?:s|ed)|led|made|meant|gave|left")
                && new Grammar(draft, thesaurus).is("VERB", index)));
  }

  /** "We went there, but did not stay" can repeat its pronoun, if there is one verb to share it. */
  private static Optional<Cut> withSubject(Draft draft, Clauses clauses, int comma) {
    String subject = draft.word(0).equals("i") ? "I" : draft.word(0);
    boolean shared =
        subject.matches("I|he|she|we|they")
            && draft.word(comma + 1).matches("and|but")
            && draft.word(comma + 2).matches("(?:is|are|was|were|has|does|did|will|would)(?:n't)?")
            && IntStream.range(0, comma).filter(clauses::isFinite).count() == 1;
    return when(shared, new Cut(comma, draft.word(comma + 1) + ' ' + subject + ' ', comma + 2));
  }

  private static boolean leavesTwoSentences(Draft draft, Clauses clauses, Cut cut) {
    if (cut.end < FEWEST_WORDS || draft.size() - cut.rest <= FEWEST_WORDS) {
      return false;
    }
    String head = draft.before(cut.end);
    // "It rained, but it was warm, she said" reports both clauses, unless quotation marks do.
    boolean reported =
        QUOTES.countIn(head) % 2 == 0
            && IntStream.range(cut.rest, draft.size())
                .dropWhile(i -> !draft.isPause(i))
                .anyMatch(i -> WordSet.REPORTING.has(draft.word(i)));
    return !head.endsWith(".")
        && !OPENED.matcher(head).find()
        && BRACKETS.countIn(head) % 2 == 0
        && !reported
        && draft.mayCut(cut.end, cut.rest)
        && clauses.standsAlone(cut.end);
  }

  private static Optional<Cut> when(boolean condition, Cut cut) {
    return condition ? Optional.of(cut) : Optional.empty();
  }

  private static String capitalised(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
