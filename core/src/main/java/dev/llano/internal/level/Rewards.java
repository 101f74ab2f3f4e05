package dev.llano.internal.level;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.llano.internal.level.Replacements.Swap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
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

  /** In a split, more words than this in a row are a clause that is left for a later sentence. */
  private static final int LONGEST_DROP = 2;

  /** A replacement, known by the lemmas that it takes away and the first that it brings. */
  private record Choice(Swap swap, List<String> gone, String come, double reward) {}

  private final List<Choice> choices = new ArrayList<>();

  /** The draft's words that grammar words alone may replace. */
  private final BitSet dispensable = new BitSet();

  private final List<Swap> wanted = new ArrayList<>();
  private final int longestDrop;
  private final List<Token> draft;
  private final Set<String> meaningful;
  private final Multiset<String> lemmas = HashMultiset.create();

  Rewards(Licence licence, Aim aim) {
    longestDrop = aim.splits() ? LONGEST_DROP : licence.draft().size();
    draft = licence.draft();
    draft.forEach(token -> lemmas.add(token.lemma()));
    meaningful = draft.stream().filter(Token::hasMeaning).map(Token::lemma).collect(toSet());
    for (Swap swap : licence.swaps()) {
      List<String> gone = lacking(swap.from(), swap.to());
      if (gone.isEmpty()) {
        continue;
      }
      double reward = aim.reward(swap);
      if (reward > 0) {
        wanted.add(swap);
      }
      lacking(swap.to(), swap.from()).stream()
          .findFirst()
          .ifPresentOrElse(
              come -> choices.add(new Choice(swap, gone, come, reward)),
              () -> dispensable.set(swap.start(), swap.end()));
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
      int end = choice.swap.end();
      if (left.count(choice.come) > lemmas.count(choice.come)
          && choice.gone.stream().allMatch(it -> left.count(it) < lemmas.count(it))
          && replaced.get(start, end).isEmpty()) {
        replaced.set(start, end);
        left.remove(choice.come);
        left.addAll(choice.gone);
        reward += choice.reward;
      }
    }
    reward +=
        choices.stream()
            .filter(choice -> !replaced.get(choice.swap.start()) && isBegun(choice.swap, written))
            .mapToDouble(Choice::reward)
            .max()
            .orElse(0);
    int repeats = 0;
    for (String lemma : meaningful) {
      repeats += Math.max(0, left.count(lemma) - lemmas.count(lemma));
    }
    return reward - REPEATED * Math.max(0, repeats - 1) - DROPPED * drops(left, replaced);
  }

  /** Whether a rewrite ends, at a replacement's place, with the grammar words that open it. */
  private boolean isBegun(Swap swap, List<String> written) {
    if (swap.to().get(0).lemma().equals(swap.from().get(0).lemma())) {
      return false;
    }
    List<String> lead = new ArrayList<>();
    if (swap.start() > 0) {
      lead.add(draft.get(swap.start() - 1).lemma());
    }
    for (int i = 0; i < swap.to().size() && !swap.to().get(i).hasMeaning(); i++) {
      lead.add(swap.to().get(i).lemma());
      int at = written.size() - lead.size();
      if ((swap.start() > 0 ? at >= 0 : at == 0)
          && written.subList(at, written.size()).equals(lead)) {
        return true;
      }
    }
    return false;
  }

  /** Counts the runs of unwritten words that written ones follow. */
  private int drops(Multiset<String> written, BitSet replaced) {
    int drops = 0;
    int run = 0;
    for (int i = 0; i < draft.size(); i++) {
      Token token = draft.get(i);
      if (!token.hasMeaning() || !token.word().isLetters()) {
        continue;
      }
      if (written.remove(token.lemma()) || replaced.get(i)) {
        drops += run > 0 && run <= longestDrop ? 1 : 0;
        run = 0;
      } else if (!dispensable.get(i) && lemmas.count(token.lemma()) == 1) {
        run++;
      }
    }
    return drops;
  }

  private static List<String> lacking(List<Token> words, List<Token> others) {
    return words.stream()
        .filter(word -> word.hasMeaning() && !word.isAmong(others))
        .map(Token::lemma)
        .toList();
  }
}
