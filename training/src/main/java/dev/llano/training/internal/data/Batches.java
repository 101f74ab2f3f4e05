package dev.llano.training.internal.data;

import dev.llano.training.internal.config.UpdateConfig.BatchUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * An endless stream of batches. Each epoch is a new shuffle of the whole corpus; it is read a pool
 * at a time, and a pool is sorted by length, cut into batches and shuffled again. Everything
 * follows from the seed and a {@link Cursor}.
 */
public final class Batches {
  private static final int BATCHES_A_POOL = 100;
  private static final int TYPICAL_LENGTH = 25;
  private static final int LARGEST_POOL = 500_000;

  /** A place in the stream: a pool, and a batch within it. */
  public record Cursor(long pool, int batch) {}

  private final Examples examples;
  private final int size;
  private final BatchUnit unit;
  private final long seed;
  private final long poolSize;
  private long pool;
  private int next;
  private List<Batch> batches;

  /** Starts at a cursor, with batches of at most {@code size} sentences or target tokens. */
  public Batches(Examples examples, int size, BatchUnit unit, long seed, Cursor start) {
    this.examples = examples;
    this.size = size;
    this.unit = unit;
    this.seed = seed;
    long sentences = unit == BatchUnit.SENTENCES ? size : 1 + size / TYPICAL_LENGTH;
    poolSize = Math.min(examples.size(), Math.min(LARGEST_POOL, sentences * BATCHES_A_POOL));
    pool = start.pool();
    next = start.batch();
    batches = readPool();
  }

  /** Returns every example once, in batches. */
  public static List<Batch> once(Examples examples, int size, BatchUnit unit) {
    return cut(
        LongStream.range(0, examples.size()).mapToObj(i -> examples.get(i, i)).toList(),
        size,
        unit);
  }

  public Batch next() {
    if (next == batches.size()) {
      pool++;
      next = 0;
      batches = readPool();
    }
    return batches.get(next++);
  }

  public Cursor cursor() {
    return new Cursor(pool, next);
  }

  private List<Batch> readPool() {
    List<Batch> sorted =
        cut(
            LongStream.range(pool * poolSize, (pool + 1) * poolSize).mapToObj(this::read).toList(),
            size,
            unit);
    return IntStream.range(0, sorted.size())
        .mapToObj(i -> sorted.get((int) Mix.shuffled(i, sorted.size(), Mix.of(~seed, pool))))
        .toList();
  }

  private Example read(long place) {
    long count = examples.size();
    long epochSeed = Mix.of(seed, place / count);
    return examples.get(Mix.shuffled(place % count, count, epochSeed), Mix.of(~epochSeed, place));
  }

  private static List<Batch> cut(List<Example> pool, int size, BatchUnit unit) {
    List<Example> sorted = new ArrayList<>(pool);
    sorted.sort(
        Comparator.comparingInt(Example::decoder)
            .thenComparingInt(example -> example.target().length)
            .thenComparingInt(example -> example.source().length));
    List<Batch> batches = new ArrayList<>();
    Batch open = null;
    int filled = 0;
    for (Example example : sorted) {
      int cost = unit == BatchUnit.SENTENCES ? 1 : example.target().length;
      if (open == null || open.decoder() != example.decoder() || filled + cost > size) {
        open = new Batch(example.decoder(), new ArrayList<>());
        batches.add(open);
        filled = 0;
      }
      open.examples().add(example);
      filled += cost;
    }
    return batches;
  }
}
