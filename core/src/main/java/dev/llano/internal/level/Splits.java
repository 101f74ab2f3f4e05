package dev.llano.internal.level;

import static com.google.common.collect.Iterables.getLast;
import static dev.llano.internal.level.Stretches.SENTENCE_END;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import dev.llano.internal.english.Lemmas;
import dev.llano.internal.text.Word;
import dev.llano.internal.text.WordLists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where a draft may be split: at its joints, and not inside one of its {@link Scopes}. Every word
 * can be kept and the sense still lost, as "Do not drink and drive" is not "Do not drink. Drive."
 */
final class Splits {
  /** A phrase that opens with one of these belongs to the clause before, and is no statement. */
  private static final String DEPENDENT =
      "(?!(?:from|in|on|at|by|to|for|with|without|after|before|out|how|what|so that) (?!which))";

  private static final Pattern JOINT =
      Pattern.compile(
          "[;.?!] |\"| (?:-|but|because|although|while|whereas) |(?:(?<! that),|:| and) "
              + DEPENDENT);

  /** A comma sets off a clause that adds something, and defines nothing: "Ana, who cooks, left". */
  private static final Pattern SET_OFF =
      Pattern.compile(", (?:(?:an?|of|in|so|given) (?:\\w+ )?)?$");

  private static final Set<String> SUBORDINATORS =
      WordLists.set(
          "that who which whose where when while because since although though until how what why");

  /** An "and" or a "because" goes on with a subordinate clause: "Check that it is shut and dry". */
  private static final Pattern SUBORDINATE_END =
      Pattern.compile("[;:\"]|[,.?!] | but | and (?:that|I|you|s?he|we|they) ");

  private static final Pattern STRAY_STOP = Pattern.compile("\\. \\p{Ll}");

  /** The lemmas between each two joints, which must share a sentence. */
  private final List<List<String>> phrases = new ArrayList<>();

  /** The lemmas of each subordinate clause, which must too. */
  private final List<List<String>> subordinates = new ArrayList<>();

  private final String text;
  private final List<Token> draft;
  private final Lemmas lemmas;
  private final Stretches stretches;
  private final Scopes scopes;
  private final Supplier<Long> ownFragments;

  Splits(String text, List<Token> draft, Lemmas lemmas) {
    this.text = text;
    this.draft = draft;
    this.lemmas = lemmas;
    this.stretches = new Stretches(text, draft);
    this.scopes = new Scopes(stretches);
    this.ownFragments = Suppliers.memoize(() -> fragments(text));
    BitSet joints = new BitSet();
    JOINT.matcher(text).results().forEach(joint -> joints.set(joint.start(), joint.end()));
    int start = 0;
    for (int at = joints.nextSetBit(0); at >= 0; at = joints.nextSetBit(start)) {
      phrases.add(stretches.between(start, at));
      start = joints.nextClearBit(at);
    }
    phrases.add(stretches.between(start, text.length()));
    for (int i = 1; i < draft.size(); i++) {
      if (opensSubordinate(i)) {
        int at = draft.get(i).word().end();
        subordinates.add(stretches.between(at, stretches.next(SUBORDINATE_END, at)));
      }
    }
  }

  /** Whether some sentence has more words than this, and a place where it may be split. */
  boolean hasJointInSentenceOver(int words) {
    return SENTENCE_END
        .splitAsStream(text)
        .anyMatch(it -> Word.in(it).size() > words && JOINT.matcher(it).find());
  }

  /** Counts the words of a sentence after a lemma's use that is nearest to a place in the draft. */
  int wordsAfter(String lemma, int place) {
    int index =
        IntStream.range(0, draft.size())
            .filter(i -> draft.get(i).lemma().equals(lemma))
            .boxed()
            .min(comparingInt(i -> Math.abs(i - place)))
            .orElse(Ints.constrainToRange(place, 0, draft.size() - 1));
    int at = draft.get(index).word().end();
    return Word.in(text.substring(at, stretches.next(SENTENCE_END, at))).size();
  }

  /** Whether a sentence of a rewrite may stand alone, and ends where the draft may be split. */
  boolean mayEnd(String sentence) {
    String last =
        Streams.findLast(Token.in(sentence, lemmas).stream()).map(Token::lemma).orElse("");
    return fragments(sentence) <= ownFragments.get()
        && !cuts(phrases, last)
        && !cuts(subordinates, last);
  }

  private boolean cuts(List<List<String>> wholes, String lemma) {
    long uses = draft.stream().filter(token -> token.lemma().equals(lemma)).count();
    return uses == 1
        && wholes.stream().anyMatch(it -> it.contains(lemma) && !lemma.equals(getLast(it)));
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
    if (fragments(rewrite) > ownFragments.get()) {
      return Optional.of("a clause that cannot stand alone");
    }
    Collection<List<Token>> split =
        written.stream()
            .collect(
                groupingBy(
                    token -> ends.stream().filter(end -> end < token.word().start()).count()))
            .values();
    List<Set<String>> sentences = split.stream().map(it -> lemmasOf(it, replaced)).toList();
    Set<String> kept = lemmasOf(written, replaced);
    Stream<String> cut =
        Stream.concat(phrases.stream(), subordinates.stream())
            .map(phrase -> phrase.stream().filter(kept::contains).toList())
            .filter(phrase -> sentences.stream().noneMatch(it -> it.containsAll(phrase)))
            .map(phrase -> String.join(" ", phrase));
    return Stream.concat(scopes.parted(sentences).filter(kept::contains), cut)
        .findFirst()
        .map(words -> "parted: " + words);
  }

  /** What is reported may be split, if the report is said again. */
  private boolean opensSubordinate(int index) {
    String word = draft.get(index).plain();
    if (word.equals("to")) {
      return index + 1 < draft.size() && lemmas.mayBeVerb(draft.get(index + 1).plain());
    }
    String before = draft.get(index - 1).lemma();
    return SUBORDINATORS.contains(word)
        && !SET_OFF.matcher(text).region(0, draft.get(index).word().start()).find()
        && !(word.equals("that") && (Scopes.REPORTS.contains(before) || before.equals("and")));
  }

  private long fragments(String sentences) {
    return SENTENCE_END.splitAsStream(sentences).filter(new Fragments(lemmas)::isOne).count();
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

  private static long count(Pattern pattern, String text) {
    return pattern.matcher(text).results().count();
  }
}
