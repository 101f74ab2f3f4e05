package dev.llano.internal.level;

import dev.llano.Level;
import dev.llano.internal.level.Draft.Edit;
import dev.llano.internal.level.Rule.Fit;
import dev.llano.readability.Readability;
import dev.llano.readability.ReadabilityScorer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Picks a level's edits among the offers for one draft.
 *
 * <p>A level refuses the offers that are too doubtful. It ranks the rest by their cost for each
 * unit of gain, and takes as many as are worth their cost together. They are weighed together as
 * one word counts for most in a short sentence, or as its only difficult word.
 */
record Chooser(Direction direction, Draft draft, Usage usage, List<Offer> offers) {
  /** What any listed rule is worth, in Dale-Chall points, as the formula misses many words. */
  private static final double LISTED_WORTH = 0.04;

  /**
   * What a level accepts, as tuned on newstest2012.
   *
   * @param price the cost that it pays for a point of Dale-Chall
   */
  private record Terms(double price, double mostDoubt, double mostLooseDoubt) {
    static Terms of(Level level) {
      return switch (level) {
        case VERY_SIMPLE -> new Terms(10.0, 15.0, 13.0);
        case SIMPLE -> new Terms(1.6, 12.0, 0);
        case NEUTRAL -> new Terms(0, 0, 0);
        case COMPLEX -> new Terms(1.05, 15.0, 11.0);
        case VERY_COMPLEX -> new Terms(8.0, 19.0, 19.0);
      };
    }

    boolean allow(Offer offer) {
      return offer.doubt() < (isLoose(offer) ? mostLooseDoubt : mostDoubt);
    }
  }

  List<Edit> edits(Level level) {
    Terms terms = Terms.of(level);
    double start = difficulty(List.of());
    List<Edit> edits = new ArrayList<>();
    List<Edit> best = List.of();
    double mostProfit = 0;
    double balance = 0;
    for (Offer offer : ranked(terms)) {
      edits.add(offer.edit());
      balance += terms.price * LISTED_WORTH - offer.cost();
      double profit = balance + terms.price * direction.sign * (difficulty(edits) - start);
      if (profit > mostProfit) {
        mostProfit = profit;
        best = List.copyOf(edits);
      }
    }
    return best;
  }

  /**
   * Returns the offers that can stand together, cheapest first. A close one has the first claim.
   */
  private List<Offer> ranked(Terms terms) {
    Comparator<Offer> cheapest =
        Comparator.comparingDouble(offer -> offer.cost() / offer.candidate().gain());
    List<Offer> ranked = new ArrayList<>();
    for (Offer offer :
        offers.stream()
            .filter(terms::allow)
            .sorted(Comparator.comparing(Chooser::isLoose).thenComparing(cheapest))
            .toList()) {
      if (ranked.stream().noneMatch(other -> clash(other.candidate(), offer.candidate()))) {
        ranked.add(offer);
      }
    }
    ranked.sort(cheapest);
    return ranked;
  }

  private double difficulty(List<Edit> edits) {
    return ReadabilityScorer.textstat()
        .score(draft.with(edits))
        .map(Readability::daleChall)
        .orElse(0.0);
  }

  private static boolean isLoose(Offer offer) {
    return offer.candidate().rule().fit() != Fit.CLOSE;
  }

  /** Two words may not become one. */
  private boolean clash(Candidate one, Candidate other) {
    return !(precedes(one.edit(), other.edit()) || precedes(other.edit(), one.edit()))
        || (one.rule().to().equals(other.rule().to())
            && !one.rule().from().equals(other.rule().from()));
  }

  /** Edits were scored alone, so they touch only where the corpus has them side by side. */
  private boolean precedes(Edit first, Edit second) {
    return first.end() < second.start()
        || (first.end() == second.start()
            && !draft.isArticle(second.start() - 1)
            && usage.meet(first, second));
  }
}
