package dev.llano.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.llano.Device;
import dev.llano.inference.internal.search.ScoreProcessor;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchingTest {
  private static List<Integer> sizes(int cores, IntStream lengths) {
    Search search = Search.forSeveral(4, 1);
    List<Query> queries =
        lengths
            .mapToObj(
                n -> new Query(Input.unmarked("", new int[n]), search, 1, ScoreProcessor.NONE))
            .toList();
    return new Batching(new EngineSettings(Device.CPU, cores, 4, false, false)).sizes(queries);
  }

  private static IntStream times(int count, int length) {
    return IntStream.generate(() -> length).limit(count);
  }

  @Test
  void coresGetEqualWorkAndNotEqualCounts() {
    assertThat(sizes(2, IntStream.concat(times(2, 100), times(10, 20)))).containsExactly(2, 10);
  }

  @Test
  void eachCoreGetsAsManyBatches() {
    assertThat(sizes(2, times(72, 96))).containsExactly(18, 18, 18, 18);
  }

  @Test
  void manyShortTasksDoNotBreakUpTheLongOnes() {
    assertThat(sizes(1, IntStream.concat(times(20, 96), times(76, 5)))).containsExactly(32, 32, 32);
  }
}
