package dev.llano.training.internal.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.training.internal.config.UpdateConfig.BatchUnit;
import dev.llano.training.internal.data.Batches.Cursor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BatchesTest {
  private static final Cursor START = new Cursor(0, 0);

  /** Each pair's source is its number. */
  private record Numbered(long size) implements Examples {
    @Override
    public Example get(long number, long seed) {
      return new Example(
          new int[] {(int) number}, new int[1 + (int) number % 7], (int) number % 2, seed);
    }
  }

  @Property(tries = 50, seed = "1")
  void aShuffleIsAPermutation(@ForAll @IntRange(min = 1, max = 2000) int size, @ForAll long seed) {
    assertThat(LongStream.range(0, size).map(i -> Mix.shuffled(i, size, seed)).sorted().toArray())
        .containsExactly(LongStream.range(0, size).toArray());
  }

  @Property(tries = 30, seed = "1")
  void anEpochHoldsEachPairOnceInBatchesOfOneDecoder(
      @ForAll @IntRange(min = 1, max = 100) int pairs,
      @ForAll @IntRange(min = 7, max = 40) int tokens) {
    Batches batches = new Batches(new Numbered(pairs), tokens, BatchUnit.TOKENS, 1, START);
    List<Integer> seen = new ArrayList<>();
    while (seen.size() < pairs) {
      Batch batch = batches.next();
      assertThat(batch.targetTokens()).isBetween(1, tokens);
      assertThat(batch.examples()).allMatch(example -> example.decoder() == batch.decoder());
      batch.examples().forEach(example -> seen.add(example.source()[0]));
    }
    assertThat(seen).hasSize(pairs).doesNotHaveDuplicates();
  }

  @Property(tries = 20, seed = "1")
  void aCursorContinuesTheStream(@ForAll @IntRange(max = 400) int skipped) {
    Batches first = new Batches(new Numbered(333), 2, BatchUnit.SENTENCES, 1, START);
    read(first, skipped);
    Batches second = new Batches(new Numbered(333), 2, BatchUnit.SENTENCES, 1, first.cursor());
    assertThat(read(second, 150)).isEqualTo(read(first, 150));
  }

  private static List<String> read(Batches batches, int count) {
    return Stream.generate(batches::next)
        .limit(count)
        .flatMap(batch -> batch.examples().stream())
        .map(example -> example.source()[0] + "/" + example.seed())
        .toList();
  }
}
