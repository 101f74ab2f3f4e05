package dev.llano.training.internal.data;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Turns scores into percentile ranks, in bounded memory. Ranks are exact up to 65,536 sentences in
 * a bucket; beyond that they come from a uniform sample and are good to about 0.2 percentiles.
 */
public final class Ranking {
  private static final int SAMPLE = 1 << 16;
  private static final int EXACT_LENGTHS = 12;
  private static final double BUCKET_GROWTH = 1.1;

  private final boolean byLength;
  private final long seed;
  private final Map<Integer, Bucket> buckets = new HashMap<>();

  /**
   * @param byLength whether a sentence is ranked only among those of about its length
   */
  public Ranking(boolean byLength, long seed) {
    this.byLength = byLength;
    this.seed = seed;
  }

  /** Returns a number that sorts like the score, with ties in random order. */
  public long key(float score, long sentence) {
    int bits = Float.floatToIntBits(score + 0f); // Adding zero makes -0 equal 0.
    long ordered = bits < 0 ? bits ^ Integer.MAX_VALUE : bits;
    return (ordered << 32) | (Mix.of(seed, sentence) >>> 32);
  }

  public void add(long key, int length) {
    bucket(length).add(key);
  }

  /** Returns a percentile, above 0 and at most 100. */
  public double rank(long key, int length) {
    return bucket(length).rank(key);
  }

  private Bucket bucket(int length) {
    int number = length;
    if (length > EXACT_LENGTHS) {
      double steps =
          StrictMath.log((double) length / EXACT_LENGTHS) / StrictMath.log(BUCKET_GROWTH);
      number = EXACT_LENGTHS + (int) steps;
    }
    return buckets.computeIfAbsent(byLength ? number : 0, unused -> new Bucket());
  }

  private final class Bucket {
    private final long[] keys = new long[SAMPLE];
    private long seen;
    private boolean sorted;

    void add(long key) {
      long slot = seen < SAMPLE ? seen : Math.floorMod(Mix.of(~seed, seen), seen + 1);
      if (slot < SAMPLE) {
        keys[(int) slot] = key;
      }
      seen++;
      sorted = false;
    }

    double rank(long key) {
      int size = (int) Math.min(seen, SAMPLE);
      if (!sorted) {
        Arrays.sort(keys, 0, size);
        sorted = true;
      }
      int found = Arrays.binarySearch(keys, 0, size, key);
      return 100 * (found >= 0 ? (found + 0.5) / size : (-found - 0.5) / (size + 1));
    }
  }
}
