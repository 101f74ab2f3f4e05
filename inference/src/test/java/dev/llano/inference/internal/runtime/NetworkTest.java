package dev.llano.inference.internal.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.llano.inference.internal.TinyCheckpoint;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.search.BeamSearch;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.Hypothesis;
import dev.llano.inference.internal.search.OutputScorer;
import dev.llano.inference.internal.search.ScoreProcessor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetworkTest {
  private static final String DECODER = "decoder.onnx";
  private static final int[] SOURCE =
      IntStream.range(0, 45).map(i -> i == 44 ? 1 : 3 + i * 7 % 90).toArray();
  private static final int[] OUTPUT = IntStream.range(0, 70).map(i -> 3 + i * 11 % 90).toArray();

  /** What Transformers gives for the first 1, 2, 10 and 70 tokens of OUTPUT. */
  private static final double[] REFERENCE = {-8.1786, -13.6973, -64.7584, -486.8641};

  private static ModelFolder int8;
  private static ModelFolder fp32;
  private static Manifest.Tokens tokens;

  @BeforeAll
  static void importModels(@TempDir Path scratch) throws IOException {
    int8 = TinyCheckpoint.model(scratch, true);
    fp32 = TinyCheckpoint.model(scratch, false);
    tokens = fp32.manifest().tokens();
  }

  @ParameterizedTest
  @CsvSource({"false, 0.001", "true, 1"})
  void scoresEqualThoseOfTransformers(boolean quantised, double tolerance) {
    List<int[]> starts =
        IntStream.of(1, 2, 10, 70).mapToObj(n -> Arrays.copyOf(OUTPUT, n)).toList();
    try (Network network = Network.load(quantised ? int8 : fp32, Provider.CPU)) {
      assertThat(score(network, starts)).containsExactly(REFERENCE, within(tolerance));
    }
  }

  @ParameterizedTest
  @CsvSource({"false, 1", "false, 4", "true, 1", "true, 4"})
  void everyBitOfAResultIsIndependentOfItsBatch(boolean quantised, int width) {
    Random random = new Random(1);
    List<int[]> sources =
        IntStream.of(3, 17, 18, 31, 44, 70, 141, 300)
            .mapToObj(n -> random.ints(n, 3, 96).toArray())
            .toList();
    try (Network network = Network.load(quantised ? int8 : fp32, Provider.CPU)) {
      List<List<Hypothesis>> alone = new ArrayList<>();
      sources.forEach(source -> alone.addAll(search(network, List.of(source), width)));
      assertThat(search(network, sources, width)).isEqualTo(alone);
    }
  }

  @ParameterizedTest
  @CsvSource({"false", "true"})
  void everyBitOfAResultIsIndependentOfTheCoresThatShareIt(boolean quantised) {
    ModelFolder model = quantised ? int8 : fp32;
    List<int[]> sources = List.of(SOURCE, new Random(2).ints(300, 3, 96).toArray());
    try (Network one = Network.load(model, Provider.CPU);
        Network three = Network.load(model, Provider.CPU, false, 3, Runnable::run)) {
      assertThat(search(three, sources, 4)).isEqualTo(search(one, sources, 4));
    }
  }

  @Test
  void theCachedSearchAndTheScorerAgree() {
    try (Network network = Network.load(fp32, Provider.CPU)) {
      List<Hypothesis> found = search(network, List.of(SOURCE), 4).get(0);
      List<int[]> outputs =
          found.stream()
              .map(
                  h ->
                      IntStream.concat(
                          h.ids().stream(), h.ended() ? IntStream.of(1) : IntStream.empty()))
              .map(IntStream::toArray)
              .toList();
      assertThat(found).hasSize(4);
      assertThat(score(network, outputs))
          .containsExactly(
              found.stream().mapToDouble(Hypothesis::logProbability).toArray(), within(1e-3));
    }
  }

  @Test
  void aTreeLargerThanOneStepScoresAsItsBranchesDoAlone() {
    List<int[]> branches = new ArrayList<>();
    for (int at = 0; at < 70; at += 9) {
      int[] branch = OUTPUT.clone();
      branch[at] = 95;
      branches.add(branch);
    }
    try (Network network = Network.load(fp32, Provider.CPU)) {
      double[] alone = branches.stream().mapToDouble(b -> score(network, List.of(b))[0]).toArray();
      assertThat(score(network, branches)).containsExactly(alone, within(1e-3));
    }
  }

  @Test
  void attentionSumsToOneAndIgnoresPadding() {
    try (Network network = Network.load(fp32, Provider.CPU);
        Network.Encoded encoded = network.encode(List.of(SOURCE));
        Decoding decoding = encoded.decode(DECODER, 0)) {
      List<float[]> rows = new OutputScorer(tokens).attention(decoding, OUTPUT);
      assertThat(rows).hasSize(OUTPUT.length);
      for (float[] row : rows) {
        assertThat(IntStream.range(0, SOURCE.length).mapToDouble(t -> row[t]).sum())
            .isCloseTo(1, within(1e-4));
      }
    }
  }

  @Test
  void anInterruptStopsTheWorkAndLeavesTheNetworkUsable() {
    try (Network network = Network.load(int8, Provider.CPU)) {
      Thread.currentThread().interrupt();
      assertThatThrownBy(() -> search(network, List.of(SOURCE), 2))
          .isInstanceOf(CancellationException.class);
      assertThat(Thread.interrupted()).isTrue();
      assertThat(search(network, List.of(SOURCE), 2).get(0)).hasSize(2);
    }
  }

  @Test
  void withTheCpuJarAutoFallsBackAndCudaNamesTheRemedy() {
    assertThat(Provider.AUTO.resolve()).isEqualTo(Provider.CPU);
    assertThatThrownBy(() -> Network.load(fp32, Provider.CUDA))
        .isInstanceOf(InferenceException.class)
        .hasMessageContainingAll("CUDA is not available", "onnxruntime_gpu");
  }

  private static double[] score(Network network, List<int[]> outputs) {
    try (Network.Encoded encoded = network.encode(List.of(SOURCE));
        Decoding decoding = encoded.decode(DECODER, 0)) {
      return new OutputScorer(tokens).logProbabilities(decoding, outputs);
    }
  }

  /** Caps differ, so sentences leave the batch at different steps. */
  private static List<List<Hypothesis>> search(Network network, List<int[]> sources, int width) {
    try (Network.Encoded encoded = network.encode(sources);
        Decoding decoding = encoded.decode(DECODER, IntStream.range(0, sources.size()).toArray())) {
      return new BeamSearch(tokens, width, width, 1)
          .run(
              decoding,
              sources.stream()
                  .map(s -> new BeamSearch.Goal(5 + s.length % 8 * 9, ScoreProcessor.NONE))
                  .toList());
    }
  }
}
