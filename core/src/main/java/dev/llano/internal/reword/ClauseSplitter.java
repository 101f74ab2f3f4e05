package dev.llano.internal.reword;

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

  /** Spanish shows that a relative clause is about the whole sentence, and not about a noun. */
  private static final Pattern ABOUT_SENTENCE = Pattern.compile(", lo (?:que|cual) ");

  private static final Pattern CONTRAST = Pattern.compile("mientras que ");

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

  private Optional<Cut> cut(Draft draft, Clauses clauses, int index) {
    String mark = draft.mark(index);
    if (draft.word(index).equals("but") && !draft.isPause(index - 1)) {
      return when(WordSet.SUBJ.has(draft.word(index + 1)), new Cut(index, "", index))
          .filter(cut -> clauses.startsClause(index + 1));
    }
    if (!mark.matches("[,;]")) {
      return Optional.empty();
    }
    int joint = index + 1;
    int next = joint + 1;
    // With another comma, the clause may be an aside, and the first sentence may go on after it.
    boolean last = IntStream.range(next, draft.size()).noneMatch(i -> draft.mark(i).equals(","));
    boolean clause = clauses.startsClause(next);
    return switch (draft.word(joint)) {
      case "and", "but", "so", "yet" ->
          clause ? Optional.of(new Cut(index, "", joint)) : withSubject(draft, clauses, index);
      case "because" -> when(clause && last, new Cut(index, "this is ", joint));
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
        && BRACKETS.countIn(head) % 2 == 0
        && !reported
        && draft.mayCut(cut.end, cut.rest)
        && clauses.hasMainVerb(cut.end)
        && !clauses.governsPast(cut.end);
  }

  private static Optional<Cut> when(boolean condition, Cut cut) {
    return condition ? Optional.of(cut) : Optional.empty();
  }

  private static String capitalised(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
