package dev.llano.internal.level;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.llano.internal.level.Replacements.Swap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What an unfinished rewrite has earned. A replacement counts from its first new word, and no
 * longer once the word that it replaces is written after all. A word that is said again, or seems
 * dropped, counts against it, so that the search keeps rewrites that can still end sound.
 */
final class Rewards {
  private static final double DROPPED = 3;

  /** A split that must say much again is forced, and often wrong. The first word is free. */
  private static final double REPEATED = 1.5;

  /** More words than this in a row are a clause that is left for a later sentence. */
  private static final int LONGEST_DROP = 2;

  /** A replacement, known by one lemma that it takes away and one that it brings. */
  private record Choice(Swap swap, String gone, String come, double reward) {}

  private final List<Choice> choices = new ArrayList<>();

  /** The draft's words that grammar words alone may replace. */
  private final BitSet dispensable = new BitSet();

  private final List<Swap> wanted = new ArrayList<>();
  private final List<Token> draft;
  private final Set<String> meaningful;
  private final Multiset<String> lemmas = HashMultiset.create();

  Rewards(Licence licence, Aim aim) {
    draft = licence.draft();
    draft.forEach(token -> lemmas.add(token.lemma()));
    meaningful = draft.stream().filter(Token::hasMeaning).map(Token::lemma).collect(toSet());
    for (Swap swap : licence.swaps()) {
      Optional<String> gone = firstNew(swap.from(), swap.to());
      if (gone.isEmpty()) {
        continue;
      }
      double reward = aim.reward(swap);
      if (reward > 0) {
        wanted.add(swap);
      }
      firstNew(swap.to(), swap.from())
          .ifPresentOrElse(
              come -> choices.add(new Choice(swap, gone.get(), come, reward)),
              () -> dispensable.set(swap.start(), swap.start() + swap.from().size()));
    }
  }

  /** Returns the replacements that earn a reward. */
  List<Swap> wanted() {
    return List.copyOf(wanted);
  }

  /** Returns the reward for a rewrite that holds these lemmas so far. */
  double of(List<String> written) {
    Multiset<String> left = HashMultiset.create(written);
    BitSet replaced = new BitSet();
    double reward = 0;
    for (Choice choice : choices) {
      int start = choice.swap.start();
      int end = start + choice.swap.from().size();
      if (left.count(choice.come) > lemmas.count(choice.come)
          && left.count(choice.gone) < lemmas.count(choice.gone)
          && replaced.get(start, end).isEmpty()) {
        replaced.set(start, end);
        left.remove(choice.come);
        left.add(choice.gone);
        reward += choice.reward;
      }
    }
    int repeats = 0;
    for (String lemma : meaningful) {
      repeats += Math.max(0, left.count(lemma) - lemmas.count(lemma));
    }
    return reward - REPEATED * Math.max(0, repeats - 1) - DROPPED * drops(left, replaced);
  }

  /** Counts the short runs of unwritten words that have written ones on both sides. */
  private int drops(Multiset<String> written, BitSet replaced) {
    int drops = 0;
    int run = LONGEST_DROP + 1;
    for (int i = 0; i < draft.size(); i++) {
      Token token = draft.get(i);
      if (!token.hasMeaning() || !token.word().isLetters()) {
        continue;
      }
      if (written.remove(token.lemma()) || replaced.get(i)) {
        drops += run > 0 && run <= LONGEST_DROP ? 1 : 0;
        run = 0;
      } else if (!dispensable.get(i) && lemmas.count(token.lemma()) == 1) {
        run++;
      }
    }
    return drops;
  }

  private static Optional<String> firstNew(List<Token> words, List<Token> others) {
    return words.stream()
        .filter(Token::hasMeaning)
        .map(Token::lemma)
        .filter(lemma -> others.stream().noneMatch(other -> other.lemma().equals(lemma)))
        .findFirst();
  }
}
