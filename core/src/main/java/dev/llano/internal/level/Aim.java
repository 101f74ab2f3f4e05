package dev.llano.internal.level;

import dev.llano.Level;
import dev.llano.readability.ReadabilityScorer;
import java.util.List;

/**
 * What one search wants of a rewrite: other words, or shorter sentences. Rewards are in the units
 * of the model's log-probability.
 *
 * <p>A search for both at once loses its good words with a bad split, and the cost of the words
 * hides how sure the model is of the split.
 *
 * @param sign -1 for easier, 1 for harder
 * @param swapReward for a replacement that makes a hard word easy, or an easy one hard
 * @param splitReward for ending a sentence that would otherwise be too long
 * @param longestSentence in words
 * @param leeway how much the model may doubt a rewrite. A split's {@link Joint} may allow more
 */
record Aim(int sign, double swapReward, double splitReward, int longestSentence, Leeway leeway) {
  /** A replacement that only has fewer syllables, or more, earns this share of the reward. */
  private static final double SYLLABLE_SHARE = 0.5;

  /** A point of Dale-Chall is about two grades. */
  private static final double GRADES_A_POINT = 2;

  private static final double URGING = 1.75;

  // The first is fitted to model-labelled rewrites. Past it, a third of the easy words are unsound.
  // A formal word is seldom so, however unlikely.
  private static final Leeway IN_EASING = new Leeway(6.5, 0.03, 0.2, -0.5);
  private static final Leeway IN_HARDENING = new Leeway(2.5, 0.12, 1, -1.5);
  private static final Leeway IN_TRANSLATING = new Leeway(2.5, 0.6, 0.5, -0.5);

  /** Returns the searches that lead to a level from the next milder one, in order. */
  static List<Aim> of(Level level) {
    return switch (level) {
      case VERY_SIMPLE -> List.of(splitting(3, 10), swapping(-1, 7));
      case SIMPLE -> List.of(splitting(3, 18), swapping(-1, 5));
      case NEUTRAL -> List.of();
      case COMPLEX -> List.of(swapping(1, 5));
      case VERY_COMPLEX -> List.of(swapping(1, 8));
    };
  }

  static Aim swapping(int sign, double reward) {
    return new Aim(sign, reward, 0, Integer.MAX_VALUE, sign < 0 ? IN_EASING : IN_HARDENING);
  }

  static Aim splitting(double reward, int longestSentence) {
    return new Aim(-1, 0, reward, longestSentence, Joint.COMMA.leeway());
  }

  boolean splits() {
    return splitReward > 0;
  }

  /** Returns this for a model that has no tags, which wants more urging. */
  Aim untaught() {
    return new Aim(sign, URGING * swapReward, 0, longestSentence, IN_TRANSLATING);
  }

  /** Returns the reward for a replacement; 0 if it does not move this way. */
  double reward(Replacements.Swap swap) {
    int hardWords = sign * (hardWords(swap.to()) - hardWords(swap.from()));
    int syllables = sign * (mostSyllables(swap.to()) - mostSyllables(swap.from()));
    double share = hardWords > 0 ? 1 : hardWords == 0 && syllables > 0 ? SYLLABLE_SHARE : 0;
    return swap.urged() ? share * swapReward : 0;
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
