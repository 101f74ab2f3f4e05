package dev.llano.internal.guard;

import static java.util.Comparator.comparingDouble;

import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.search.ScoreProcessor;
import dev.llano.internal.guard.Evidence.Match;
import dev.llano.internal.lexicon.WordLists;
import dev.llano.internal.source.Expectation;
import dev.llano.internal.source.Expectation.Kind;
import dev.llano.internal.source.Tune;
import dev.llano.internal.source.Word;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/**
 * Steers the search for one sentence by the lexicon. A hypothesis earns a reward for each source
 * word that it newly translates, and pays for each content word that nothing in the source
 * supports. It starts at minus all that it can earn.
 *
 * <p>A word is settled when the next one begins. Until then it counts as the best word that it
 * could become, so a translation of several pieces survives in the beam from its first.
 */
public final class LexiconGuard {
  private static final double REWARD = Tune.of("reward", 0.25);
  private static final double PENALTY = Tune.of("penalty", 0.6);
  private static final double ESSENTIAL = Tune.of("essential", 3);
  private static final double GRAMMAR = Tune.of("grammar", 0);
  private static final double REPEAT = Tune.of("repeat", 0.6);
  private static final double CHANCE = Tune.of("chance", 0.02);
  private static final double OFFERED = 0.08;

  private final Evidence evidence;
  private final Tokenizer tokenizer;
  private final int end;
  private final Offers offers = new Offers();
  private final Map<String, List<Match>> completions = new HashMap<>();

  private LexiconGuard(Evidence evidence, Tokenizer tokenizer, int end) {
    this.evidence = evidence;
    this.tokenizer = tokenizer;
    this.end = end;
  }

  /** Returns the processor for the empty hypothesis. */
  public static ScoreProcessor start(Evidence evidence, Tokenizer tokenizer, int end) {
    LexiconGuard guard = new LexiconGuard(evidence, tokenizer, end);
    double most = 0;
    for (int i = 0; i < evidence.expectations().size(); i++) {
      Expectation expectation = evidence.expectations().get(i);
      double best = expectation.english().values().stream().mapToDouble(p -> p).max().orElse(0);
      most += guard.reward(new Match(i, best));
      for (Map.Entry<String, Double> english : expectation.english().entrySet()) {
        if (expectation.kind() != Kind.GRAMMAR && english.getValue() >= OFFERED) {
          guard.offers.add(tokenizer.encode(english.getKey()), i);
          guard.offers.add(tokenizer.encode(Word.capitalise(english.getKey())), i);
        }
      }
    }
    return guard.new State(-most * Tune.of("most", 1), new BitSet(), "", guard.offers);
  }

  private double reward(Match match) {
    double weight =
        switch (evidence.expectations().get(match.index()).kind()) {
          case GRAMMAR -> GRAMMAR;
          case CONTENT -> 1;
          case ESSENTIAL -> ESSENTIAL;
        };
    return weight * REWARD * Math.log1p(match.probability() / CHANCE);
  }

  /** What a word is worth, and the expectation that it meets, or -1. */
  private record Verdict(double worth, int met) {}

  private Verdict judge(String word, List<Match> matches, BitSet met) {
    Verdict best =
        matches.stream()
            .filter(match -> !met.get(match.index()))
            .map(match -> new Verdict(reward(match), match.index()))
            .max(comparingDouble(Verdict::worth))
            .orElse(null);
    if (best != null) {
      return best;
    }
    if (WordLists.ENGLISH_GRAMMAR.contains(word)) {
      return new Verdict(0, -1);
    }
    boolean invented =
        Character.isDigit(word.charAt(0)) || WordLists.ENGLISH_NEGATIONS.contains(word);
    if (matches.isEmpty()) {
      return new Verdict(-PENALTY * (invented ? ESSENTIAL : 1), -1);
    }
    boolean doubled = matches.stream().anyMatch(match -> match.probability() > 0.5);
    return new Verdict(doubled ? -REPEAT : 0, -1);
  }

  private final class State implements ScoreProcessor {
    private final double settled;
    private final BitSet met;
    private final String open;
    private final Offers place;

    /**
     * Creates a state.
     *
     * @param open the letters or digits of the word that is being written
     * @param place where the word's pieces lead among the offers
     */
    State(double settled, BitSet met, String open, Offers place) {
      this.settled = settled;
      this.met = met;
      this.open = open;
      this.place = place;
    }

    @Override
    public double score() {
      if (open.isEmpty()) {
        return settled;
      }
      String word = Word.plain(open);
      double worth = judge(word, evidence.matches(word), met).worth();
      List<Match> longer = completions.computeIfAbsent(word, evidence::completions);
      if (!longer.isEmpty()) {
        double promise = judge(word, longer, met).worth();
        boolean begun = place.leadsOn() && !WordLists.ENGLISH_GRAMMAR.contains(word);
        worth = Math.max(worth, begun ? promise : Math.min(promise, 0));
      }
      return settled + worth;
    }

    @Override
    public ScoreProcessor after(int token) {
      if (token == end) {
        return settle();
      }
      String piece = tokenizer.piece(token);
      Offers next = (piece.startsWith("▁") || open.isEmpty() ? offers : place).after(token);
      State state = this;
      for (int i = 0; i < piece.length(); i++) {
        state = state.write(piece.charAt(i));
      }
      return new State(state.settled, state.met, state.open, next);
    }

    @Override
    public void propose(IntConsumer tokens) {
      IntPredicate wanted = index -> !met.get(index);
      offers.propose(wanted, tokens);
      place.propose(wanted, tokens);
    }

    private State write(char c) {
      boolean inNumber = !open.isEmpty() && Character.isDigit(open.charAt(0));
      if (Character.isLetterOrDigit(c) || (c == '\'' && !open.isEmpty() && !inNumber)) {
        State from = Character.isDigit(c) == inNumber ? this : settle();
        return new State(from.settled, from.met, from.open + c, place);
      }
      State from = settle();
      return Word.MARKS.indexOf(c) < 0
          ? from
          : new State(from.settled, from.met, "" + c, place).settle();
    }

    private State settle() {
      if (open.isEmpty()) {
        return this;
      }
      String word = Word.plain(open.endsWith("'") ? open.substring(0, open.length() - 1) : open);
      Verdict verdict = judge(word, evidence.matches(word), met);
      BitSet nowMet = met;
      if (verdict.met() >= 0) {
        nowMet = (BitSet) met.clone();
        nowMet.set(verdict.met());
      }
      return new State(settled + verdict.worth(), nowMet, "", place);
    }
  }
}
