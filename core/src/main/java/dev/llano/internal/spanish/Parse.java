package dev.llano.internal.spanish;

import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Analysis.Tense;
import dev.llano.internal.text.Word;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What a word can be where it stands.
 *
 * @param analyses with their probabilities, likeliest first; empty for an unknown word
 * @param joined whether only a space parts it from the word before
 * @param mayCommand whether a subjunctive in its place would be a command
 * @param reflexive whether a pronoun beside it may make it a pronominal verb
 */
public record Parse(
    Word word,
    Map<Analysis, Double> analyses,
    boolean joined,
    boolean mayCommand,
    boolean reflexive) {
  /** Returns the probability that the word is of some kind. */
  public double share(Predicate<Analysis> kind) {
    double share = 0;
    for (Map.Entry<Analysis, Double> entry : analyses.entrySet()) {
      share += kind.test(entry.getKey()) ? entry.getValue() : 0;
    }
    return share;
  }

  /** Whether the word is likelier of some kind than not. */
  public boolean is(Predicate<Analysis> kind) {
    return share(kind) > 0.5;
  }

  /** Returns the likeliest analysis of some kind. */
  public Optional<Analysis> best(Predicate<Analysis> kind) {
    return analyses.keySet().stream().filter(kind).findFirst();
  }

  /** Whether an analysis makes the word a command. Negative commands are subjunctives. */
  public boolean commands(Analysis analysis) {
    return analysis.tense() == Tense.IMPERATIVE
        || (mayCommand && analysis.tense() == Tense.SUBJUNCTIVE);
  }
}
