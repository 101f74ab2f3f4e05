package dev.llano.internal.assist;

import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;

/** A trie of the token sequences that the search is offered, each for a numbered reason. */
final class ProposalTrie {
  private static final ProposalTrie NONE = new ProposalTrie();

  private final Map<Integer, ProposalTrie> next = new TreeMap<>();
  private final BitSet reasons = new BitSet();
  private boolean complete;

  void add(int[] tokens, int reason) {
    ProposalTrie node = this;
    for (int token : tokens) {
      node = node.next.computeIfAbsent(token, unused -> new ProposalTrie());
      node.reasons.set(reason);
    }
    node.complete = true;
  }

  /** Returns the offers that go on after a token; it may have none. */
  ProposalTrie after(int token) {
    return next.getOrDefault(token, NONE);
  }

  boolean leadsOn() {
    return !next.isEmpty();
  }

  /** Whether the tokens that led here make a whole offer. */
  boolean complete() {
    return complete;
  }

  /** Names the next token of each offer that has a wanted reason. */
  void propose(BitSet wanted, IntConsumer tokens) {
    next.forEach(
        (token, node) -> {
          if (node.reasons.intersects(wanted)) {
            tokens.accept(token);
          }
        });
  }
}
