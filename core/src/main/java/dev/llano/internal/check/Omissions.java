package dev.llano.internal.check;

import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.Evidence;
import dev.llano.internal.lexicon.Expectation;
import dev.llano.internal.text.Link;
import dev.llano.internal.text.Span;
import dev.llano.internal.text.Word;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a translation has left out of its source.
 *
 * @param coverage how many of the words that the lexicon is sure of
 * @param vital the quantities, fractions, frequencies and negations that have no counterpart
 * @param clause the first clause that was skipped, as a range of the source
 * @param tooShort whether the translation is too short to be whole
 */
public record Omissions(
    Coverage coverage, List<String> vital, Optional<Span> clause, boolean tooShort) {
  /** The corpus links "no" to "do" at times, but that is no negation. */
  private static final double SURE = 0.3;

  private static final Pattern CLAUSE_END = Pattern.compile("[,;:]\"? |(?<= )(?=\\(|- )|\\) ");

  /** A shorter clause, such as "por lo tanto", may rightly become one small word. */
  private static final int SHORTEST_CLAUSE = 15;

  /** English is about this much shorter than its source. */
  private static final double USUAL_LENGTH = 0.9;

  /** Compares a translation with its source. */
  public static Omissions find(
      String source, Evidence evidence, String translation, List<Link> links) {
    return new Omissions(
        Coverage.of(evidence, translation),
        vital(source, evidence, translation),
        skippedClause(source, translation, links),
        source.length() >= 50 && translation.length() < USUAL_LENGTH / 2 * source.length());
  }

  /** Whether another wording of the same translation lacks something that this one has. */
  public boolean areExceededBy(Omissions other) {
    return !vital.containsAll(other.vital) || (other.lacksPart() && !lacksPart());
  }

  private boolean lacksPart() {
    return clause.isPresent() || tooShort;
  }

  private static List<String> vital(String source, Evidence evidence, String translation) {
    List<Expectation> expected = evidence.expectations();
    BitSet owed = new BitSet();
    for (int i = 0; i < expected.size(); i++) {
      owed.set(i, expected.get(i).kind() == Expectation.Kind.ESSENTIAL);
    }
    for (Word word : Word.in(translation)) {
      // Each word answers for one part, so that "No fume y no beba" needs two negations.
      evidence.matches(Word.plain(word.text())).stream()
          .filter(match -> match.probability() >= SURE && owed.get(match.index()))
          .findFirst()
          .ifPresent(match -> owed.clear(match.index()));
    }
    return Stream.concat(
            owed.stream().mapToObj(expected::get).map(it -> source.substring(it.start(), it.end())),
            evidence.measures().stream()
                .filter(measure -> !measure.english().matcher(translation).find())
                .map(Evidence.Measure::source))
        .filter(it -> !it.isEmpty())
        .distinct()
        .sorted()
        .toList();
  }

  /**
   * None of a skipped clause's words has a counterpart, and the translation is short by about its
   * length. Either sign alone is common in good translations.
   */
  private static Optional<Span> skippedClause(String source, String translation, List<Link> links) {
    List<Span> clauses = clauses(source);
    if (clauses.size() < 2 || links.isEmpty()) {
      return Optional.empty();
    }
    double shortfall = USUAL_LENGTH * source.length() - translation.length();
    return clauses.stream()
        .filter(clause -> clause.length() >= SHORTEST_CLAUSE && shortfall >= 0.6 * clause.length())
        .filter(clause -> !sharesWords(clause.of(source), translation))
        .filter(
            clause ->
                links.stream()
                    .filter(link -> clause.contains(link.source().start()))
                    .noneMatch(link -> isContent(link.target().of(translation))))
        .findFirst();
  }

  private static List<Span> clauses(String source) {
    List<Span> clauses = new ArrayList<>();
    int start = 0;
    for (Matcher end = CLAUSE_END.matcher(source); end.find(); start = end.end()) {
      clauses.add(new Span(start, end.end()).trimmed(source));
    }
    clauses.add(new Span(start, source.length()));
    return clauses;
  }

  /** Whether a clause has a name or a cognate in the translation, or too few words to tell. */
  private static boolean sharesWords(String clause, String translation) {
    List<String> openings =
        Span.words(translation).stream()
            .map(word -> word.of(translation))
            .filter(Omissions::isContent)
            .map(Word::opening)
            .toList();
    List<Span> words = Span.words(clause);
    return words.size() < 3
        || words.stream().anyMatch(word -> openings.contains(Word.opening(word.of(clause))));
  }

  private static boolean isContent(String english) {
    return !EnglishWords.GRAMMAR.contains(english.toLowerCase(Locale.ROOT));
  }
}
