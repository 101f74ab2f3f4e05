package dev.llano.internal.assist;

import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.search.ScoreProcessor;
import dev.llano.internal.english.EnglishWords;
import dev.llano.internal.lexicon.Evidence;
import dev.llano.internal.lexicon.Evidence.Match;
import dev.llano.internal.lexicon.Expectation;
import dev.llano.internal.lexicon.Expectation.Kind;
import dev.llano.internal.text.Word;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;

/**
 * Steers the search for one sentence by the lexicon. A hypothesis earns a reward for each source
 * word that it newly translates, and pays for each content word that nothing in the source
 * supports. It starts at minus all that it can earn.
 *
 * <p>Grammar words earn a little too, and are never owed. Otherwise a hypothesis that leaves out
 * "the" or "of" reaches the next reward a step sooner, and crowds out the fuller one.
 *
 * <p>A word is settled when the next one begins. Until then it counts as the best word that it
 * could become, so a translation of several pieces survives in the beam from its first.
 *
 * <p>A hypothesis also owes for the source words that it has left behind, until it comes back for
 * them. Without that, a skipped clause would show only at the end, when the beam holds no other.
 */
public final class LexiconGuard {
  private static final double REWARD = 0.18;
  private static final double GRAMMAR_REWARD = 0.2;
  private static final double PENALTY = 0.6;
  private static final double SPEAKER_PENALTY = 1.2;
  private static final double ESSENTIAL = 3;
  private static final double NAME = 1.5;
  private static final double REPEAT = 0.6;
  private static final double REPEATED_NAME = 1.5;
  private static final double CHANCE = 0.02;
  private static final double OFFERED = 0.08;
  private static final double ARREARS = 1.5;

  /** English may take up this many content words before one that the Spanish has earlier. */
  private static final int REORDERING = 2;

  private static final Pattern PLAIN_NEGATION = Pattern.compile("not?|never|cannot|.*n't");
  private static final Pattern STOP = Pattern.compile("[\")]?[.!?]\"?");

  private final Evidence evidence;
  private final Tokenizer tokenizer;
  private final int end;
  private final double insistence;
  private final double[] weights;
  private final ProposalTrie offers = new ProposalTrie();
  private final double[] worths;
  private final Map<String, List<Match>> completions = new HashMap<>();

  private LexiconGuard(Evidence evidence, Tokenizer tokenizer, int end, double insistence) {
    this.insistence = insistence;
    this.weights = evidence.expectations().stream().mapToDouble(LexiconGuard::weight).toArray();
    this.evidence = evidence;
    this.tokenizer = tokenizer;
    this.end = end;
    this.worths = new double[evidence.expectations().size()];
  }

  /**
   * Returns the processor for the empty hypothesis.
   *
   * @param insistence multiplies the rewards; 1 is usual
   */
  public static ScoreProcessor start(
      Evidence evidence, Tokenizer tokenizer, int end, double insistence) {
    LexiconGuard guard = new LexiconGuard(evidence, tokenizer, end, insistence);
    double most = 0;
    for (int i = 0; i < evidence.expectations().size(); i++) {
      Expectation expectation = evidence.expectations().get(i);
      double worth = guard.reward(new Match(i, expectation.best()));
      guard.worths[i] = expectation.kind() == Kind.GRAMMAR ? 0 : worth;
      most += worth;
      for (Map.Entry<String, Double> english : expectation.english().entrySet()) {
        if (isOffered(expectation, english.getKey(), english.getValue())) {
          guard.offers.add(tokenizer.encode(english.getKey()), i);
          guard.offers.add(tokenizer.encode(Word.capitalise(english.getKey())), i);
        }
      }
    }
    return guard.new State(-most, new BitSet(), "", guard.offers, false);
  }

  /** Any negation will do, but only the plain ones are worth the beam's room. */
  private static boolean isOffered(Expectation expectation, String word, double probability) {
    return expectation.kind() != Kind.GRAMMAR
        && probability >= OFFERED
        && (!expectation.isNegation() || PLAIN_NEGATION.matcher(word).matches());
  }

  private static double weight(Expectation expectation) {
    return switch (expectation.kind()) {
      case GRAMMAR -> 0;
      case CONTENT -> expectation.isName() ? NAME : 1;
      case ESSENTIAL -> ESSENTIAL;
    };
  }

  private double reward(Match match) {
    if (weights[match.index()] == 0) {
      return match.probability() > CHANCE ? insistence * GRAMMAR_REWARD : 0;
    }
    return insistence * weights[match.index()] * REWARD * Math.log1p(match.probability() / CHANCE);
  }

  /** What a word is worth, and the expectation that it meets, or -1. */
  private record Verdict(double worth, int met) {}

  private Verdict judge(String written, List<Match> matches, BitSet met) {
    String word = Word.plain(written);
    Verdict best = null;
    for (Match match : matches) {
      if (!met.get(match.index())) {
        double worth = isSpareNegation(word, match) ? 0 : reward(match);
        best = best == null || worth > best.worth() ? new Verdict(worth, match.index()) : best;
      }
    }
    if (best != null) {
      return best;
    }
    if (EnglishWords.GRAMMAR.contains(word)) {
      return new Verdict(evidence.inventsSpeaker(word) ? -SPEAKER_PENALTY : 0, -1);
    }
    boolean invented = Character.isDigit(word.charAt(0)) || EnglishWords.NEGATIONS.contains(word);
    if (matches.isEmpty()) {
      return new Verdict(-PENALTY * (invented ? ESSENTIAL : 1), -1);
    }
    double likeliest = matches.stream().mapToDouble(Match::probability).max().orElse(0);
    if (Character.isUpperCase(written.charAt(0)) && likeliest > 0.1) {
      return new Verdict(-REPEATED_NAME, -1);
    }
    return new Verdict(likeliest > 0.5 ? -REPEAT : 0, -1);
  }

  /** The second negative of "no viene nunca" is a grammar word, and English must not repeat it. */
  private boolean isSpareNegation(String word, Match match) {
    return weights[match.index()] == 0 && PLAIN_NEGATION.matcher(word).matches();
  }

  /**
   * What a hypothesis owes for the words that it has passed: all that are left, if it is closing.
   * One match far ahead may be chance, so the last but one tells how far it has come.
   */
  private double arrears(BitSet met, boolean closing) {
    int passed = worths.length;
    if (!closing) {
      passed = met.length();
      for (int found = 0; found < 2 && passed > 0; ) {
        passed--;
        found += met.get(passed) && worths[passed] > 0 ? 1 : 0;
      }
      for (int spared = 1; spared < REORDERING && passed > 0; ) {
        passed--;
        spared += worths[passed] > 0 ? 1 : 0;
      }
    }
    double owed = 0;
    for (int i = met.nextClearBit(0); i < passed; i = met.nextClearBit(i + 1)) {
      owed += worths[i];
    }
    return ARREARS * owed;
  }

  private final class State implements ScoreProcessor {
    private final double settled;
    private final BitSet met;
    private final String open;
    private final ProposalTrie place;
    private final boolean closing;

    /**
     * Creates a state.
     *
     * @param open the letters or digits of the word that is being written
     * @param place where the word's pieces lead among the offers
     * @param closing whether the hypothesis has just ended a sentence
     */
    State(double settled, BitSet met, String open, ProposalTrie place, boolean closing) {
      this.closing = closing;
      this.settled = settled;
      this.met = met;
      this.open = open;
      this.place = place;
    }

    @Override
    public double score() {
      double balance = settled - arrears(met, closing);
      if (open.isEmpty()) {
        return balance;
      }
      String word = Word.plain(open);
      double worth = judge(open, evidence.matches(word), met).worth();
      List<Match> longer = completions.computeIfAbsent(word, evidence::completions);
      if (!longer.isEmpty()) {
        double promise = judge(open, longer, met).worth();
        boolean begun = place.leadsOn() && !EnglishWords.GRAMMAR.contains(word);
        worth = Math.max(worth, begun ? promise : Math.min(promise, 0));
      }
      return balance + worth;
    }

    @Override
    public ScoreProcessor after(int token) {
      if (token == end) {
        State last = settle();
        return new State(last.settled, last.met, "", place, true);
      }
      String piece = tokenizer.piece(token);
      ProposalTrie next = (piece.startsWith("▁") || open.isEmpty() ? offers : place).after(token);
      State state = this;
      for (int i = 0; i < piece.length(); ) {
        int end = i + 1;
        while (end < piece.length()
            && Character.isLetter(piece.charAt(i))
            && Character.isLetter(piece.charAt(end))) {
          end++;
        }
        state = state.write(piece.substring(i, end));
        i = end;
      }
      // A stop after a capital or a digit may be an abbreviation's, or a decimal point.
      boolean stops =
          STOP.matcher(piece).matches()
              && (open.isEmpty() || Character.isLowerCase(open.charAt(0)));
      return new State(state.settled, state.met, state.open, next, stops);
    }

    @Override
    public void propose(IntConsumer tokens) {
      BitSet wanted = (BitSet) met.clone();
      wanted.flip(0, worths.length);
      offers.propose(wanted, tokens);
      place.propose(wanted, tokens);
    }

    /** Writes a run of letters, or one other character. */
    private State write(String run) {
      char c = run.charAt(0);
      boolean inNumber = !open.isEmpty() && Character.isDigit(open.charAt(0));
      if (Character.isLetterOrDigit(c) || (c == '\'' && !open.isEmpty() && !inNumber)) {
        State from = Character.isDigit(c) == inNumber ? this : settle();
        return new State(from.settled, from.met, from.open + run, place, false);
      }
      State from = settle();
      return Word.MARKS.indexOf(c) < 0
          ? from
          : new State(from.settled, from.met, run, place, false).settle();
    }

    private State settle() {
      if (open.isEmpty()) {
        return this;
      }
      String word = open.endsWith("'") ? open.substring(0, open.length() - 1) : open;
      Verdict verdict = judge(word, evidence.matches(Word.plain(word)), met);
      BitSet nowMet = met;
      if (verdict.met() >= 0) {
        nowMet = (BitSet) met.clone();
        nowMet.set(verdict.met());
      }
      return new State(settled + verdict.worth(), nowMet, "", place, false);
    }
  }
}
