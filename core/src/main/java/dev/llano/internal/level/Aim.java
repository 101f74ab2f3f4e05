package dev.llano.internal.level;

import dev.llano.Level;
import dev.llano.readability.ReadabilityScorer;
import java.util.List;

/**
 * What a level wants of a rewrite. Rewards are in the units of the model's log-probability.
 *
 * @param sign -1 for easier, 1 for harder
 * @param swapReward for a replacement that makes a hard word easy, or an easy one hard
 * @param splitReward for ending a sentence that would otherwise be too long
 * @param longestSentence in words
 * @param doubtAWord how much log-probability a word of a good rewrite may cost
 * @param rewardShare how much of the rewards, which urge the search on, counts when its finds are
 *     judged
 */
record Aim(
    int sign,
    double swapReward,
    double splitReward,
    int longestSentence,
    double doubtAWord,
    double rewardShare) {
  /** A replacement that only has fewer syllables, or more, earns this share of the reward. */
  private static final double SYLLABLE_SHARE = 0.4;

  /** A point of Dale-Chall is about two grades. */
  private static final double GRADES_A_POINT = 2;

  private static final double URGING = 1.75;
  private static final double DOUBT = 2.5;
  private static final double DOUBT_IN_COPYING = 0.12;
  private static final double DOUBT_IN_TRANSLATING = 0.6;

  private static final double SHARE = 0.5;

  /** Half of the simple rewrites that only their rewards made acceptable were unsound. */
  private static final double SHARE_IN_SPLITTING = 0.2;

  private Aim(int sign, double swapReward, double splitReward, int longestSentence) {
    this(
        sign,
        swapReward,
        splitReward,
        longestSentence,
        DOUBT_IN_COPYING,
        sign < 0 ? SHARE_IN_SPLITTING : SHARE);
  }

  static Aim of(Level level) {
    return switch (level) {
      case VERY_SIMPLE -> new Aim(-1, 4, 3, 11);
      case SIMPLE -> new Aim(-1, 3.5, 2.5, 18);
      case NEUTRAL -> new Aim(0, 0, 0, Integer.MAX_VALUE);
      case COMPLEX -> new Aim(1, 4, 0, Integer.MAX_VALUE);
      case VERY_COMPLEX -> new Aim(1, 6, 0, Integer.MAX_VALUE);
    };
  }

  /** Returns this for a model that has no tags: it wants more urging, and splits badly. */
  Aim untaught() {
    return new Aim(sign, URGING * swapReward, 0, longestSentence, DOUBT_IN_TRANSLATING, SHARE);
  }

  /** Returns the reward for a replacement; 0 if it does not move this way. */
  double reward(Replacements.Swap swap) {
    int hardWords = sign * (hardWords(swap.to()) - hardWords(swap.from()));
    int syllables = sign * (mostSyllables(swap.to()) - mostSyllables(swap.from()));
    return swapReward * (hardWords > 0 ? 1 : hardWords == 0 && syllables > 0 ? SYLLABLE_SHARE : 0);
  }

  /** Returns the score below which the guard has forced a model into what it would not say. */
  double leastScore(int words) {
    return -DOUBT - doubtAWord * words;
  }

  /** Returns how far a text lies in this direction, in grades. */
  double reach(String text) {
    return ReadabilityScorer.standard()
        .score(text)
        .map(it -> sign * (it.fleschKincaidGrade() + GRADES_A_POINT * it.daleChall()))
        .orElse(0.0);
  }

  private static int hardWords(List<Token> words) {
    return (int)
        words.stream().map(Token::plain).filter(ReadabilityScorer.standard()::isDifficult).count();
  }

  private static int mostSyllables(List<Token> words) {
    return words.stream()
        .mapToInt(word -> ReadabilityScorer.standard().syllables(word.plain()))
        .max()
        .orElse(0);
  }
}
