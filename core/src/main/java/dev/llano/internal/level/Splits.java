package dev.llano.internal.level;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.SetMultimap;
import dev.llano.internal.english.Lemmas;
import dev.llano.internal.text.WordLists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where a draft may be split: at its joints, and not from what a negation, condition, hedge or
 * report governs. Every word can be kept and the sense still lost, as "Do not drink and drive" is
 * not "Do not drink. Drive."
 */
final class Splits {
  private static final Set<String> CONDITIONS = WordLists.set("if unless whether");
  private static final Set<String> HEDGES = WordLists.set("may might could can should would");
  private static final Set<String> AUXILIARIES = WordLists.set("be have do");
  private static final Set<String> REPORTS =
      WordLists.set(
          """
          say tell claim believe think argue suggest allege assert insist warn fear hope suspect
          """);

  /** A phrase that opens with one of these belongs to the clause before, and is no statement. */
  private static final String DEPENDENT =
      "(?!(?:from|in|on|at|by|to|for|with|without|after|before|how|what|that) )";

  /** What a comma sets off, and can be said of the words before it: "Ana, a cook, left". */
  private static final String INSERTION = "(?:which|who|whose|where|an?|the) ";

  private static final Pattern JOINT =
      Pattern.compile(
          "[;:.?!] |\"| (?:-|but|because|although|while|whereas) |,? and "
              + DEPENDENT
              + ("|, (?=" + INSERTION + ")")
              + "|, (?=(?:but|so|because|while|I|you|he|she|it|we|they|\\p{Ll}{3,}ing) )");

  /** The comma that closes an insertion or a concession is a joint too. */
  private static final Pattern SET_OFF =
      Pattern.compile("(?:, " + INSERTION + "|^(?:Although|Though|Even though) )[^,;]*+(?=, )");

  private static final Set<String> SUBORDINATORS =
      WordLists.set(
          "that who which whose where when while because since although though until how what why");

  /** An "and" or a "because" goes on with a subordinate clause: "Check that it is shut and dry". */
  private static final Pattern SUBORDINATE_END =
      Pattern.compile("[;:\"]|[.?!] | but |, (?!and |because )");

  /** A comma within a list does not end a phrase: "Do not crush it, chew it or melt it". */
  private static final Pattern PHRASE_END =
      Pattern.compile(",(?![^.;:]* n?or )|[;:]|[.?!] | (?:but|because|so) ");

  private static final Pattern CLAUSE_END =
      Pattern.compile("[;:\"]|[.?!] | (?:but|although|because) |, wh(?:ich|o|ere) ");
  private static final Pattern STRAY_STOP = Pattern.compile("\\. \\p{Ll}");
  private static final Pattern SENTENCE_END = Pattern.compile("[.?!][\")]* [\"(]*[\\p{Lu}\\d]");

  /** A sentence that is only a dependent clause, a further item or the "he said" of another. */
  private static final Pattern FRAGMENT =
      Pattern.compile(
          "(?:^|(?<=[.?!] ))(?:(?:Because|Although|Though|While|When|Since|Until|Unless|If|Whereas"
              + "|Despite|After|Before|Once|As (?:soon|long) as|Even (?:if|though)|So that|In case"
              + "|No matter) (?:[^,.?!]*|[^.?!]*, \\w+ (?:and|or) \\w+)\\."
              + "|(?:Which|Who|Whose|Whom|Where) [^.?!]*\\.|Or|And|Th(?:is|at) (?:is|was) (?:even though|although|while)"
              + "|[^,.?!]{1,40} (?:said|says|reported|added|explained)(?: it| this| that| so)?\\.)(?= |$)");

  /** Lemmas, each of which needs one of the governors in its sentence. */
  private record Scope(Set<String> governors, List<String> governed) {}

  private final List<Scope> scopes = new ArrayList<>();

  /** The lemmas between each two joints, which must share a sentence. */
  private final List<List<String>> phrases = new ArrayList<>();

  /** The lemmas of each subordinate clause, which must too. */
  private final List<List<String>> subordinates = new ArrayList<>();

  private final String text;
  private final List<Token> draft;
  private final Lemmas lemmas;

  Splits(String text, List<Token> draft, Lemmas lemmas) {
    this.text = text;
    this.draft = draft;
    this.lemmas = lemmas;
    BitSet joints = new BitSet();
    JOINT.matcher(text).results().forEach(joint -> joints.set(joint.start(), joint.end()));
    SET_OFF.matcher(text).results().forEach(part -> joints.set(part.end()));
    int start = 0;
    for (int at = joints.nextSetBit(0); at >= 0; at = joints.nextSetBit(start)) {
      phrases.add(between(start, at));
      start = joints.nextClearBit(at);
    }
    phrases.add(between(start, text.length()));
    for (int i = 1; i < draft.size(); i++) {
      if (opensSubordinate(i)) {
        int at = draft.get(i).word().end();
        subordinates.add(between(at, next(SUBORDINATE_END, at)));
      }
    }
    for (Token token : draft) {
      int at = token.word().end();
      if (token.negates()) {
        scopes.add(new Scope(Token.NEGATIONS, between(at, next(PHRASE_END, at))));
      } else if (HEDGES.contains(token.plain())) {
        scopes.add(new Scope(HEDGES, between(at, next(PHRASE_END, at))));
      } else if (REPORTS.contains(token.lemma()) && !followsQuote(token)) {
        scopes.add(new Scope(REPORTS, between(at, next(CLAUSE_END, at))));
      } else if (CONDITIONS.contains(token.plain())) {
        int from = last(CLAUSE_END, token.word().start());
        scopes.add(new Scope(CONDITIONS, between(from, next(CLAUSE_END, at))));
      }
    }
  }

  /** Whether a sentence that ends with this lemma may end at a joint. */
  boolean mayEndWith(String lemma) {
    return phrases.stream().noneMatch(phrase -> phrase.contains(lemma))
        || phrases.stream().anyMatch(it -> !it.isEmpty() && it.get(it.size() - 1).equals(lemma));
  }

  /**
   * Returns what a rewrite has wrongly parted, if it has.
   *
   * @param replaced the draft's lemmas that each new one stands for
   */
  Optional<String> fault(
      String rewrite, List<Token> written, SetMultimap<String, String> replaced) {
    if (count(STRAY_STOP, rewrite) > count(STRAY_STOP, text)) {
      return Optional.of("a stop inside a sentence");
    }
    List<Integer> ends = SENTENCE_END.matcher(rewrite).results().map(MatchResult::start).toList();
    if (ends.size() <= count(SENTENCE_END, text)) {
      return Optional.empty();
    }
    Collection<List<Token>> split =
        written.stream()
            .collect(
                groupingBy(
                    token -> ends.stream().filter(end -> end < token.word().start()).count()))
            .values();
    if (count(FRAGMENT, rewrite) > count(FRAGMENT, text)
        || !split.stream().allMatch(this::hasVerb)) {
      return Optional.of("a clause that cannot stand alone");
    }
    List<Set<String>> sentences = split.stream().map(it -> lemmasOf(it, replaced)).toList();
    Set<String> kept = lemmasOf(written, replaced);
    for (Scope scope : scopes) {
      for (String lemma : scope.governed) {
        if (kept.contains(lemma)
            && sentences.stream()
                .noneMatch(
                    it -> it.contains(lemma) && !Collections.disjoint(it, scope.governors))) {
          return Optional.of("parted: " + lemma);
        }
      }
    }
    return Stream.concat(phrases.stream(), subordinates.stream())
        .map(phrase -> phrase.stream().filter(kept::contains).toList())
        .filter(phrase -> sentences.stream().noneMatch(it -> it.containsAll(phrase)))
        .findFirst()
        .map(phrase -> "parted: " + String.join(" ", phrase));
  }

  /** What is reported may be split, if the report is said again. */
  private boolean opensSubordinate(int index) {
    String word = draft.get(index).plain();
    if (word.equals("to")) {
      return index + 1 < draft.size() && lemmas.mayBeVerb(draft.get(index + 1).plain());
    }
    return SUBORDINATORS.contains(word)
        && !(word.equals("that") && REPORTS.contains(draft.get(index - 1).lemma()));
  }

  private boolean hasVerb(List<Token> sentence) {
    return sentence.stream()
        .anyMatch(it -> AUXILIARIES.contains(it.lemma()) || lemmas.mayBeVerb(it.plain()));
  }

  /** "But" and "so" stand for a word of the other clause, as in "Although A, B". */
  private static Set<String> lemmasOf(List<Token> tokens, SetMultimap<String, String> replaced) {
    return tokens.stream()
        .flatMap(
            it ->
                Stream.concat(
                    Stream.of(it.lemma()),
                    it.plain().matches("but|so")
                        ? Stream.empty()
                        : replaced.get(it.lemma()).stream()))
        .collect(toSet());
  }

  /** As in "It is late, said Ana", where what is said comes first. */
  private boolean followsQuote(Token verb) {
    String before = text.substring(0, verb.word().start());
    return before.endsWith(", ") || before.endsWith("\" ");
  }

  private List<String> between(int start, int end) {
    return draft.stream()
        .filter(token -> start <= token.word().start() && token.word().start() < end)
        .filter(Token::hasMeaning)
        .map(Token::lemma)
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

  private static long count(Pattern pattern, String text) {
    return pattern.matcher(text).results().count();
  }
}
