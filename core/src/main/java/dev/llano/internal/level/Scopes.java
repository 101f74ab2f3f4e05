package dev.llano.internal.level;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.llano.internal.text.WordLists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The words of a draft that a negation, condition, hedge, report or figure governs. A split must
 * leave them with it, as "Do not drink and drive" is not "Do not drink. Drive."
 */
final class Scopes {
  private static final Set<String> CONDITIONS = WordLists.set("if unless whether");
  private static final Set<String> HEDGES = WordLists.set("may might could can should would");
  private static final Set<String> REPORTS =
      WordLists.set(
          """
          say tell claim believe think argue suggest allege assert insist warn fear hope suspect
          """);

  private static final Pattern PHRASE_END = Pattern.compile("[,;:]|[.?!] | (?:but|because|so) ");
  private static final Pattern CLAUSE_END =
      Pattern.compile("[;:\"]|[.?!] | (?:but|although|because) |, wh(?:ich|o|ere) ");
  private static final Pattern SENTENCE_END = Pattern.compile("[.?!][\")]* [\"(]*[\\p{Lu}\\d]");

  /** Lemmas, each of which needs one of the governors in its sentence. */
  private record Scope(Set<String> governors, List<String> governed) {}

  private final List<Scope> scopes = new ArrayList<>();
  private final String text;
  private final List<Token> draft;

  Scopes(String text, List<Token> draft) {
    this.text = text;
    this.draft = draft;
    for (Token token : draft) {
      int at = token.word().end();
      if (token.negates()) {
        add(Token.NEGATIONS, between(at, next(PHRASE_END, at)));
      } else if (HEDGES.contains(token.plain())) {
        add(HEDGES, between(at, next(PHRASE_END, at)));
      } else if (REPORTS.contains(token.lemma())) {
        add(REPORTS, between(at, next(CLAUSE_END, at)));
      } else if (CONDITIONS.contains(token.plain())) {
        add(CONDITIONS, between(last(CLAUSE_END, token.word().start()), next(CLAUSE_END, at)));
      } else if (Character.isDigit(token.plain().charAt(0))) {
        add(Set.of(token.lemma()), between(at, next(PHRASE_END, at)).stream().limit(1).toList());
      }
    }
  }

  /** Returns a word that a rewrite has parted from its governor, if there is one. */
  Optional<String> fault(String rewrite, List<Token> written) {
    List<Integer> ends = SENTENCE_END.matcher(rewrite).results().map(MatchResult::start).toList();
    Collection<Set<String>> sentences =
        written.stream()
            .collect(
                groupingBy(
                    token -> ends.stream().filter(end -> end < token.word().start()).count(),
                    mapping(Token::lemma, toSet())))
            .values();
    for (Scope scope : ends.isEmpty() ? List.<Scope>of() : scopes) {
      for (String lemma : scope.governed) {
        List<Set<String>> places = sentences.stream().filter(it -> it.contains(lemma)).toList();
        if (!places.isEmpty()
            && places.stream().allMatch(it -> Collections.disjoint(it, scope.governors))) {
          return Optional.of("parted: " + lemma);
        }
      }
    }
    return Optional.empty();
  }

  private void add(Set<String> governors, List<Token> tokens) {
    scopes.add(
        new Scope(governors, tokens.stream().filter(Token::hasMeaning).map(Token::lemma).toList()));
  }

  private List<Token> between(int start, int end) {
    return draft.stream()
        .filter(token -> start <= token.word().start() && token.word().start() < end)
        .toList();
  }

  private int next(Pattern mark, int from) {
    return mark.matcher(text)
        .region(from, text.length())
        .results()
        .mapToInt(MatchResult::start)
        .findFirst()
        .orElse(text.length());
  }

  private int last(Pattern mark, int before) {
    return mark.matcher(text)
        .region(0, before)
        .results()
        .mapToInt(MatchResult::end)
        .max()
        .orElse(0);
  }
}
