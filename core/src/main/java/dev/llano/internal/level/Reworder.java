package dev.llano.internal.level;

import com.google.common.base.Suppliers;
import dev.llano.Level;
import dev.llano.internal.lexicon.Collocations;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.lexicon.Table;
import dev.llano.internal.lexicon.Thesaurus;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Gives a translated sentence its reading levels by changing words and phrases. Thread-safe. */
public final class Reworder {
  /** The fewest words of a sentence that each simple level splits. */
  private static final Map<Level, Integer> LONG_SENTENCE =
      Map.of(Level.VERY_SIMPLE, 14, Level.SIMPLE, 24);

  private static final Supplier<Reworder> SHIPPED = Suppliers.memoize(Reworder::new);

  private final Lexicon lexicon = Lexicon.shipped();
  private final Thesaurus thesaurus = new Thesaurus(Table.shipped());
  private final Usage usage = new Usage(lexicon, thesaurus, Collocations.shipped());
  private final Map<Direction, Proposer> proposers = new EnumMap<>(Direction.class);

  private Reworder() {
    for (Direction direction : Direction.values()) {
      proposers.put(direction, new Proposer(direction, lexicon, thesaurus, usage));
    }
  }

  /** Returns the reworder that uses the tables inside llano-core, which are loaded once. */
  public static Reworder shipped() {
    return SHIPPED.get();
  }

  /**
   * Returns a sentence at each of some levels. A level's wording does not depend on which others
   * are asked for.
   *
   * @param source the Spanish sentence
   * @param draft its plain translation, which is the result for {@link Level#NEUTRAL}
   * @param verbatim parts of the draft that must stay as they are
   * @param scorer called at most once for the simple levels and once for the complex ones
   */
  public Map<Level, String> reword(
      String source, String draft, List<String> verbatim, Set<Level> levels, PrefixScorer scorer) {
    Draft tokens = new Draft(draft, verbatim);
    Supplier<Source> evidence = Suppliers.memoize(() -> new Source(source, lexicon));
    ClauseSplitter splitter = new ClauseSplitter(thesaurus, source, verbatim);
    Map<Level, String> results = new EnumMap<>(Level.class);
    results.put(Level.NEUTRAL, draft);
    proposers.forEach(
        (direction, proposer) -> {
          List<Level> wanted = direction.levels().stream().filter(levels::contains).toList();
          if (!wanted.isEmpty()) {
            List<Candidate> candidates = proposer.candidates(evidence.get(), tokens);
            Chooser chooser =
                new Chooser(direction, tokens, usage, Offer.of(tokens, candidates, scorer));
            for (Level level : wanted) {
              int longWords = LONG_SENTENCE.getOrDefault(level, Integer.MAX_VALUE);
              String reworded = tokens.with(chooser.edits(level));
              results.put(level, splitter.split(reworded, longWords));
            }
          }
        });
    results.keySet().retainAll(levels);
    return results;
  }
}
