package dev.llano.training.internal.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RankingTest {
  private final Ranking ranking = new Ranking(false, 1);

  @Test
  void aSortedCorpusLargerThanTheSampleIsRankedToHalfAPercentile() {
    for (int i = 0; i < 1_000_000; i++) {
      ranking.add(ranking.key(i - 500_000f, i), 1);
    }
    for (int percent = 0; percent < 100; percent += 5) {
      long key = ranking.key(percent * 10_000f - 500_000, 0);
      assertThat(ranking.rank(key, 1)).isCloseTo(percent, within(0.5));
    }
  }

  @Test
  void equalScoresAreSpreadOverTheRanksWhateverTheirOrder() {
    IntStream.range(0, 1000).forEach(i -> ranking.add(ranking.key(7, i), 1));
    int[] easiest =
        IntStream.range(0, 1000).filter(i -> ranking.rank(ranking.key(7, i), 1) < 15).toArray();
    assertThat(easiest).hasSize(150);
    assertThat(IntStream.of(easiest).average().orElseThrow()).isBetween(400.0, 600.0);
  }
}
