package dev.llano.internal.level;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import dev.llano.internal.english.Lemmas;
import dev.llano.internal.level.Replacements.Swap;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a rewrite of one draft may say: grammar words, the draft's own words, and the listed
 * replacements of those. Each word that has a meaning must stay or be replaced.
 */
public final class Licence {
  /** A rewrite needs these to give a new sentence its subject. */
  private static final Set<String> FILLERS = Set.of("person", "one");

  /** A split says its subject again, but no more than this many words. */
  private static final int MOST_REPEATED = 5;

  /** An object may come between a verb and its particle. */
  private static final int WIDEST_GAP = 4;

  private final Lemmas lemmas;
  private final List<Token> draft;
  private final FixedParts fixed;
  private final Scopes scopes;
  private final List<Swap> swaps;

  Licence(String text, List<String> verbatim, Replacements replacements, Lemmas lemmas) {
    this.lemmas = lemmas;
    this.draft = Token.in(text, lemmas);
    this.fixed = new FixedParts(text, verbatim);
    this.scopes = new Scopes(text, draft);
    this.swaps =
        replacements.in(draft).stream()
            .filter(swap -> swap.from().stream().noneMatch(it -> fixed.holds(it.word())))
            .sorted(comparingInt((Swap swap) -> -swap.from().size() - swap.to().size()))
            .toList();
  }

  List<Token> draft() {
    return draft;
  }

  List<Swap> swaps() {
    return swaps;
  }

  /** Returns every word that a rewrite may hold, in plain form. */
  NavigableSet<String> words() {
    NavigableSet<String> words = new TreeSet<>(Token.GRAMMAR);
    FILLERS.forEach(word -> lemmas.forms(word).forEach(words::add));
    Stream.concat(draft.stream(), swaps.stream().flatMap(swap -> swap.to().stream()))
        .forEach(
            token -> {
              lemmas.forms(token.plain()).forEach(words::add);
              words.add(token.lemma());
              words.addAll(token.kin());
            });
    return words;
  }

  /** Returns what a rewrite has lost or added, if it has. */
  public Optional<String> fault(String rewrite) {
    List<Token> written = Token.in(rewrite, lemmas);
    return fixed
        .fault(rewrite)
        .or(() -> wordFault(written))
        .or(() -> scopes.fault(rewrite, written));
  }

  private Optional<String> wordFault(List<Token> written) {
    Multiset<String> had = meanings(draft);
    Multiset<String> has = meanings(written);
    Multiset<String> lost = without(had, has);
    Multiset<String> added = without(has, had);
    for (Swap swap : swaps) {
      Multiset<String> gone = without(meanings(swap.from()), meanings(swap.to()));
      Multiset<String> come = without(meanings(swap.to()), meanings(swap.from()));
      if (Multisets.containsOccurrences(lost, gone)
          && Multisets.containsOccurrences(added, come)
          && IntStream.range(0, written.size()).anyMatch(at -> says(written, at, swap.to()))) {
        Multisets.removeOccurrences(lost, gone);
        Multisets.removeOccurrences(added, come);
      }
    }
    for (Token token : draft) {
      if (lost.contains(token.lemma()) && (token.isCounted() || !has.contains(token.lemma()))) {
        return Optional.of("lost: " + token.plain());
      }
    }
    for (Token token : written) {
      boolean known = had.contains(token.lemma()) || FILLERS.contains(token.lemma());
      if (added.contains(token.lemma()) && (token.isCounted() || !known)) {
        return Optional.of("added: " + token.plain());
      }
    }
    return Math.max(added.size(), lost.size()) > MOST_REPEATED
        ? Optional.of("repeated too much")
        : Optional.empty();
  }

  private static boolean says(List<Token> written, int at, List<Token> wording) {
    if (at >= written.size() || !written.get(at).lemma().equals(wording.get(0).lemma())) {
      return false;
    }
    return wording.size() == 1
        || IntStream.rangeClosed(at + 1, at + 1 + WIDEST_GAP)
            .anyMatch(next -> says(written, next, wording.subList(1, wording.size())));
  }

  private static Multiset<String> meanings(List<Token> tokens) {
    return HashMultiset.create(
        tokens.stream().filter(Token::hasMeaning).map(Token::lemma).toList());
  }

  private static Multiset<String> without(Multiset<String> some, Multiset<String> others) {
    return HashMultiset.create(Multisets.difference(some, others));
  }
}
