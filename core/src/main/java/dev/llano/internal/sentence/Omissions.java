package dev.llano.internal.sentence;

import dev.llano.internal.engine.SentenceResult;
import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds a clause that a model skipped: none of its words has a counterpart in the translation, and
 * the translation is short by about its length. Either sign alone is common in good translations.
 */
final class Omissions {
  private static final Pattern CLAUSE_END = Pattern.compile("[,;:]\"? |(?<= )(?=\\(|- )|\\) ");
  private static final String OPENERS = "¿¡«“\"(—–";

  /** A shorter clause, such as "por lo tanto", may rightly become one small word. */
  private static final int SHORTEST = 15;

  /** English is about this much shorter than its Spanish. */
  private static final double USUAL_LENGTH = 0.9;

  private Omissions() {}

  /** Returns the first skipped clause, as a range of the model's input. */
  static Optional<Span> find(PreparedSentence sentence, SentenceResult result) {
    String input = sentence.input().toString();
    List<Span> clauses = clauses(input);
    if (clauses.size() < 2 || result.links().isEmpty()) {
      return Optional.empty();
    }
    double shortfall = USUAL_LENGTH * input.length() - result.text().length();
    return clauses.stream()
        .filter(clause -> clause.length() >= SHORTEST && shortfall >= 0.6 * clause.length())
        .filter(clause -> isSkipped(input, clause, result))
        .findFirst();
  }

  /**
   * Cuts the source before and after a clause of the input. Single spaces lie between the parts.
   */
  static List<Span> partsAround(PreparedSentence sentence, Span clause) {
    String source = sentence.source();
    List<Span> parts = new ArrayList<>();
    int start = 0;
    for (int at : new int[] {clause.start(), clause.end() + 1}) {
      int cut = at > 0 && at < sentence.input().length() ? sentence.input().origin(at) : 0;
      while (cut > start && OPENERS.indexOf(source.charAt(cut - 1)) >= 0) {
        cut--;
      }
      if (cut > start + 1 && source.charAt(cut - 1) == ' ') {
        parts.add(new Span(start, cut - 1));
        start = cut;
      }
    }
    parts.add(new Span(start, source.length()));
    return parts;
  }

  private static List<Span> clauses(String input) {
    List<Span> clauses = new ArrayList<>();
    int start = 0;
    for (Matcher end = CLAUSE_END.matcher(input); end.find(); start = end.end()) {
      clauses.add(new Span(start, end.end()).trimmed(input));
    }
    clauses.add(new Span(start, input.length()));
    return clauses;
  }

  private static boolean isSkipped(String input, Span clause, SentenceResult result) {
    String text = clause.of(input);
    String translation = result.text();
    List<String> stems =
        Span.words(translation).stream()
            .map(word -> word.of(translation))
            .filter(Omissions::isContent)
            .map(Restoration::stem)
            .toList();
    return Span.words(text).size() >= 3
        && Span.words(text).stream()
            .noneMatch(word -> stems.contains(Restoration.stem(word.of(text))))
        && result.links().stream()
            .filter(link -> clause.contains(link.sourceStart()))
            .noneMatch(
                link -> isContent(translation.substring(link.targetStart(), link.targetEnd())));
  }

  private static boolean isContent(String english) {
    return !EnglishWords.GRAMMAR.contains(english.toLowerCase(Locale.ROOT));
  }
}
