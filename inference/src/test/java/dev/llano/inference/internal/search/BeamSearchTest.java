package dev.llano.inference.internal.search;

import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Ints;
import dev.llano.inference.internal.model.Manifest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BeamSearchTest {
  private static final int END = 1;
  private static final int SIZE = 6;
  private static final Manifest.Tokens TOKENS =
      new Manifest.Tokens(0, END, 0, SIZE, List.of(0), 64);

  @Property(seed = "1", tries = 200)
  void aBeamOfOneIsGreedy(@ForAll int seed) {
    Prefix greedy = Prefix.start(0);
    while (greedy.position() < 12) {
      float[] next = predict(seed, greedy);
      int best =
          IntStream.range(1, SIZE).boxed().max(comparingDouble(id -> next[id])).orElseThrow();
      if (best == END) {
        break;
      }
      greedy = greedy.then(best);
    }
    assertThat(search(seed, 1, 12, ScoreProcessor.NONE).get(0).ids().toArray())
        .isEqualTo(greedy.ids());
  }

  @Property(seed = "2", tries = 100)
  void aBeamThatHoldsEverythingFindsTheBestOutput(@ForAll int seed) {
    assertThat(search(seed, 125, 3, ScoreProcessor.NONE).get(0).score())
        .isCloseTo(bestScore(seed, Prefix.start(0), 0), within(1e-9));
  }

  @Property(seed = "3", tries = 200)
  void outputsAreDistinctSortedCappedAndFreeOfBannedIds(
      @ForAll int seed,
      @ForAll @IntRange(min = 1, max = 8) int width,
      @ForAll @IntRange(min = 1, max = 9) int cap) {
    List<Hypothesis> found = search(seed, width, cap, ScoreProcessor.NONE);
    assertThat(found).isNotEmpty().isSortedAccordingTo(comparingDouble(h -> -h.score()));
    assertThat(found).extracting(Hypothesis::ids).doesNotHaveDuplicates();
    for (Hypothesis hypothesis : found) {
      assertThat(hypothesis.ids().toArray()).doesNotContain(0, END);
      assertThat(hypothesis.ended()).isEqualTo(hypothesis.ids().length() < cap);
    }
  }

  @Property(seed = "4", tries = 100)
  void aProcessorCanForceTokensThatTheModelRanksLow(@ForAll int seed) {
    assertThat(search(seed, 1, 9, ScoreProcessor.NONE.and(new Countdown(5, 0))))
        .singleElement()
        .satisfies(h -> assertThat(h.ids().toArray()).containsExactly(5, 4, 3, 2));
  }

  @Property(seed = "5", tries = 100)
  void aBatchGivesWhatEachSentenceGivesAlone(@ForAll int seed) {
    List<Integer> seeds = List.of(seed, seed / 2, seed / 3 + 1);
    BeamSearch.Goal goal = new BeamSearch.Goal(10, ScoreProcessor.NONE);
    assertThat(
            new BeamSearch(TOKENS, 3, 3, 1).run(new RandomModel(seeds), List.of(goal, goal, goal)))
        .isEqualTo(seeds.stream().map(s -> search(s, 3, 10, ScoreProcessor.NONE)).toList());
  }

  @Property(seed = "6", tries = 100)
  void aSearchForOneOutputKeepsNoTwoHypothesesThatEndAlike(@ForAll int seed) {
    RandomModel model = new RandomModel(List.of(seed));
    new BeamSearch(TOKENS, 30, 1, 2, 1.5)
        .run(model, List.of(new BeamSearch.Goal(9, ScoreProcessor.NONE)));
    for (List<Prefix> step : model.steps) {
      assertThat(step.stream().map(Prefix::ids).map(Ints::asList))
          .map(ids -> ids.subList(Math.max(0, ids.size() - 3), ids.size()))
          .doesNotHaveDuplicates();
    }
  }

  private record Countdown(int next, double score) implements ScoreProcessor {
    @Override
    public ScoreProcessor after(int token) {
      return new Countdown(next - 1, token == next ? 0 : Double.NEGATIVE_INFINITY);
    }

    @Override
    public void propose(IntConsumer tokens) {
      tokens.accept(next);
    }
  }

  private static List<Hypothesis> search(int seed, int width, int cap, ScoreProcessor processor) {
    return new BeamSearch(TOKENS, width, width, 1)
        .run(new RandomModel(List.of(seed)), List.of(new BeamSearch.Goal(cap, processor)))
        .get(0);
  }

  private static double bestScore(int seed, Prefix prefix, double logProbability) {
    if (prefix.position() == 3 || prefix.token() == END) {
      return logProbability / prefix.position();
    }
    float[] next = predict(seed, prefix);
    return IntStream.range(1, SIZE)
        .mapToDouble(id -> bestScore(seed, prefix.then(id), logProbability + next[id]))
        .max()
        .orElseThrow();
  }

  private static float[] predict(int seed, Prefix prefix) {
    SplittableRandom random =
        new SplittableRandom(seed * 1_000_003L + Arrays.hashCode(prefix.ids()));
    double[] weights = random.doubles(SIZE).toArray();
    float[] logs = new float[SIZE];
    for (int id = 0; id < SIZE; id++) {
      logs[id] = (float) Math.log(weights[id] / Arrays.stream(weights).sum());
    }
    return logs;
  }

  private static final class RandomModel implements Decoding {
    final List<List<Prefix>> steps = new ArrayList<>();
    private List<Integer> seeds;

    RandomModel(List<Integer> seeds) {
      this.seeds = new ArrayList<>(seeds);
    }

    @Override
    public Predictions advance(List<List<Prefix>> prefixes) {
      assertThat(prefixes).hasSameSizeAs(seeds).noneMatch(List::isEmpty);
      steps.addAll(prefixes);
      return new Predictions() {
        @Override
        public float[] logProbabilities(int sentence, int prefix) {
          return predict(seeds.get(sentence), prefixes.get(sentence).get(prefix));
        }

        @Override
        public float[] attention(int sentence, int prefix) {
          return new float[] {1};
        }
      };
    }

    @Override
    public void retain(int[] sentences) {
      seeds = IntStream.of(sentences).mapToObj(seeds::get).toList();
    }

    @Override
    public void close() {}
  }
}
