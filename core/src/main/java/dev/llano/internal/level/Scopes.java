package dev.llano.internal.level;

import static dev.llano.internal.level.Stretches.SENTENCE_END;

import dev.llano.internal.text.WordLists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words that each negation, hedge, report, condition or time in a draft governs. */
final class Scopes {
  private static final Set<String> CONDITIONS = WordLists.set("if unless whether");
  private static final Set<String> TIMES = WordLists.set("before until when whenever");
  private static final Set<String> HEDGES = WordLists.set("may might could can should would");
  static final Set<String> REPORTS =
      WordLists.set(
          """
          say tell claim believe think argue suggest allege assert insist warn fear hope suspect
          admit acknowledge announce explain add report state estimate maintain
          """);

  /** A comma within a list does not end a phrase: "Do not crush it, chew it or melt it". */
  private static final Pattern PHRASE_END =
      Pattern.compile(",(?![^.;:]* n?or )|[;:]|[.?!] | (?:but|because|so) ");

  /** "Not only" needs its "but also" in the same sentence. */
  private static final Pattern ONLY = Pattern.compile(" (?:only|just|merely) ");

  private static final Pattern CLAUSE_END =
      Pattern.compile("[;:\"]|[.?!] | (?:but|although|because) |, wh(?:ich|o|ere) ");
  private static final Pattern SPEAKER = Pattern.compile("(?:,\"?|\",?) ([^,\"]{0,60})$");

  /** Lemmas, each of which needs one of the governors in its sentence. */
  private record Scope(Set<String> governors, List<String> governed) {}

  private final List<Scope> scopes = new ArrayList<>();

  private final Stretches stretches;

  Scopes(Stretches stretches) {
    this.stretches = stretches;
    for (Token token : stretches.draft()) {
      int at = token.word().end();
      if (token.negates()) {
        boolean paired =
            ONLY.matcher(stretches.text()).region(at, stretches.text().length()).lookingAt();
        int end = stretches.next(paired ? SENTENCE_END : PHRASE_END, at);
        scopes.add(new Scope(Token.NEGATIONS, stretches.between(at, end)));
      } else if (HEDGES.contains(token.plain())) {
        scopes.add(new Scope(HEDGES, stretches.between(at, stretches.next(PHRASE_END, at))));
      } else if (reports(token)) {
        scopes.add(new Scope(REPORTS, reported(token)));
      } else if (CONDITIONS.contains(token.plain())) {
        int from = stretches.last(CLAUSE_END, token.word().start());
        scopes.add(new Scope(CONDITIONS, stretches.between(from, stretches.next(CLAUSE_END, at))));
      } else if (TIMES.contains(token.plain()) && token.word().isCapitalised()) {
        scopes.add(new Scope(TIMES, stretches.between(at, stretches.next(CLAUSE_END, at))));
      }
    }
  }

  /** Returns the governed lemmas that none of these sentences holds together with a governor. */
  Stream<String> parted(List<Set<String>> sentences) {
    return scopes.stream()
        .flatMap(
            scope -> {
              List<Set<String>> ruled =
                  sentences.stream()
                      .filter(it -> !Collections.disjoint(it, scope.governors))
                      .toList();
              return scope.governed.stream()
                  .filter(lemma -> ruled.stream().noneMatch(it -> it.contains(lemma)));
            });
  }

  /** "State", "report" and "add" mostly mean something else. */
  private boolean reports(Token token) {
    return REPORTS.contains(token.lemma())
        && (!token.plain().matches("(?:state|report|estimate|add|maintain)s?")
            || stretches.text().startsWith(" that ", token.word().end()));
  }

  /** What is said may come first: "It is late, said Ana". Quotation marks hold it by themselves. */
  private List<String> reported(Token verb) {
    int start = verb.word().start();
    int end = verb.word().end();
    Matcher speaker = SPEAKER.matcher(stretches.text()).region(0, start);
    boolean follows =
        !verb.plain().endsWith("ing")
            && speaker.find()
            && (speaker.group(1).isEmpty() || !stretches.text().startsWith(" ", end));
    if (!follows) {
      return stretches.between(end, stretches.next(CLAUSE_END, end));
    }
    return speaker.group().contains("\"")
        ? List.of()
        : stretches.between(stretches.last(SENTENCE_END, start), speaker.start());
  }
}
