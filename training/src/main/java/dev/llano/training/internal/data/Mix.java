package dev.llano.training.internal.data;

/** Random numbers that are a function of their arguments, so that there is no state to save. */
public final class Mix {
  private Mix() {}

  /** Returns 64 well-mixed bits: SplitMix64's output number {@code index} for a seed. */
  public static long of(long seed, long index) {
    long z = seed + (index + 1) * 0x9e3779b97f4a7c15L;
    z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }

  /** Returns the item at a place in a shuffle of {@code 0 … size - 1}, in constant memory. */
  static long shuffled(long place, long size, long seed) {
    // A Feistel network permutes the next power of four; results out of range go round again.
    int half = (Long.SIZE - Long.numberOfLeadingZeros(size) + 1) / 2;
    long mask = (1L << half) - 1;
    long item = place;
    do {
      for (int round = 0; round < 4; round++) {
        long right = item & mask;
        item = (right << half) | ((item >>> half) ^ (of(of(seed, round), right) & mask));
      }
    } while (item >= size);
    return item;
  }
}
