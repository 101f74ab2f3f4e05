package dev.llano.internal.level;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the marks in a draft, and the words that lie between them. Places count characters. */
record Stretches(String text, List<Token> draft) {
  /** The space between two sentences. */
  static final Pattern SENTENCE_END =
      Pattern.compile(
          "(?<=[.?!][\")]{0,2})(?<!\\b(?:Dr|Mr|Mrs|Ms|St|\\p{Lu})\\.) (?=[\"(]*[\\p{Lu}\\d])");

  /** Returns the lemmas that have a meaning. */
  List<String> between(int start, int end) {
    return draft.stream()
        .filter(token -> start <= token.word().start() && token.word().start() < end)
        .filter(Token::hasMeaning)
        .map(Token::lemma)
        .filter(lemma -> !lemma.matches("he|she")) // A name may take a pronoun's place.
        .toList();
  }

  /** Returns where the next mark starts, or the end of the text. */
  int next(Pattern mark, int from) {
    return mark.matcher(text)
        .region(from, text.length())
        .useTransparentBounds(true)
        .results()
        .mapToInt(MatchResult::start)
        .findFirst()
        .orElse(text.length());
  }

  /** Returns where the mark before ends, or 0. */
  int last(Pattern mark, int before) {
    return mark.matcher(text)
        .region(0, before)
        .results()
        .mapToInt(MatchResult::end)
        .max()
        .orElse(0);
  }
}
