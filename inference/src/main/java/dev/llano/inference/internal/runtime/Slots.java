package dev.llano.inference.internal.runtime;

import static com.google.common.base.Preconditions.checkArgument;

import dev.llano.inference.internal.search.Prefix;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which cache slot holds each token of one sentence's tree of prefixes. */
final class Slots {
  private Map<Prefix, Integer> slots = new HashMap<>();

  /**
   * Frees the slots that these prefixes cannot see, and gives each of them the lowest free one.
   *
   * @return how many slots the cache must have
   */
  int assign(List<Prefix> prefixes) {
    Map<Prefix, Integer> kept = new HashMap<>();
    BitSet taken = new BitSet();
    for (Prefix prefix : prefixes) {
      for (Prefix p = prefix.parent(); p != null && !kept.containsKey(p); p = p.parent()) {
        Integer slot = slots.get(p);
        if (slot != null) {
          kept.put(p, slot);
          taken.set(slot);
        }
      }
    }
    for (Prefix prefix : prefixes) {
      int slot = taken.nextClearBit(0);
      taken.set(slot);
      kept.put(prefix, slot);
    }
    slots = kept;
    return taken.length();
  }

  int of(Prefix prefix) {
    Integer slot = slots.get(prefix);
    checkArgument(slot != null, "A prefix was extended that is not in the cache");
    return slot;
  }
}
