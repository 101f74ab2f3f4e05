package dev.llano.inference.internal.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.llano.inference.internal.TinyCheckpoint;
import dev.llano.inference.internal.importer.WeightType;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.model.Ports;
import dev.llano.inference.internal.search.BeamSearch;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.Hypothesis;
import dev.llano.inference.internal.search.OutputScorer;
import dev.llano.inference.internal.search.ScoreProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphSearchTest {
  private static final String DECODER = "decoder.onnx";

  @TempDir Path scratch;

  /** Forbids one token. */
  private record Without(int forbidden, double score) implements ScoreProcessor {
    @Override
    public ScoreProcessor after(int token) {
      return token == forbidden ? new Without(forbidden, Double.NEGATIVE_INFINITY) : this;
    }
  }

  @ParameterizedTest
  @CsvSource({"FP32, 1, 1", "FP32, 4, 1", "FP32, 7, 0", "FP32, 3, 0.6", "FP16, 4, 1"})
  void findsWhatTheHostFinds(WeightType weights, int width, double penalty) throws IOException {
    ModelFolder folder = TinyCheckpoint.model(scratch, weights);
    Random random = new Random(1);
    List<int[]> sources = new ArrayList<>();
    List<BeamSearch.Goal> goals = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      sources.add(random.ints(1 + random.nextInt(30), 3, 96).toArray());
      goals.add(new BeamSearch.Goal(1 + random.nextInt(40), ScoreProcessor.NONE));
    }
    // A random model seldom ends a sentence, unless it has few other tokens to choose from.
    List<Integer> banned = IntStream.range(0, 100).filter(id -> id % 9 != 1).boxed().toList();
    Manifest.Tokens tokens = new Manifest.Tokens(0, 1, 0, 100, banned, 512);
    BeamSearch search = new BeamSearch(tokens, width, width, penalty);
    try (Network network = Network.load(folder, Provider.CPU, true, 1, Runnable::run);
        Network.Encoded encoded = network.encode(sources);
        Decoding decoding = encoded.decode(DECODER, IntStream.range(0, 40).toArray())) {
      List<List<Hypothesis>> host = search.run(decoding, goals);
      assertThat(host.stream().flatMap(List::stream).map(Hypothesis::ended)).contains(true, false);
      assertThat(encoded.search(search, goals))
          .usingRecursiveComparison()
          .withEqualsForType((a, b) -> Math.abs(a - b) < 0.02, Double.class)
          .withEqualsForFields(Object::equals, "ids")
          .isEqualTo(host);
    }
  }

  @Test
  void aBeamWiderThanThePossibleOutputsHoldsNoInfinityAndNoImpossibleOutput() throws IOException {
    ModelFolder folder = TinyCheckpoint.model(scratch, WeightType.FP32);
    List<Integer> banned = IntStream.range(0, 100).filter(i -> i != 1 && i != 5).boxed().toList();
    BeamSearch search = new BeamSearch(new Manifest.Tokens(0, 1, 0, 100, banned, 512), 7, 7, 1);
    List<BeamSearch.Goal> goals = List.of(new BeamSearch.Goal(3, ScoreProcessor.NONE));
    try (Network network = Network.load(folder, Provider.CPU, true, 1, Runnable::run);
        Network.Encoded encoded = network.encode(List.of(new int[] {5, 9, 1}))) {
      assertThat(encoded.search(search, goals).get(0))
          .extracting(output -> output.ids().toString())
          .containsExactlyInAnyOrder("[]", "[5]", "[5, 5]", "[5, 5, 5]");
    }
    float[] allBanned = new float[100];
    Arrays.fill(allBanned, Float.NEGATIVE_INFINITY);
    try (Session encoder = Session.load(folder.file("encoder.onnx"), Provider.CPU, 1);
        Session graph = Session.load(folder.file(Ports.SEARCH_GRAPH), Provider.CPU, 1);
        Values inputs =
            new Values()
                .put(Ports.SOURCE_IDS, new long[] {5, 1}, 1, 2)
                .put(Ports.SOURCE_MASK, new float[] {1, 1}, 1, 2)
                .put(Ports.LENGTH_CAPS, new long[] {9}, 1, 1)
                .put(Ports.BEAM_WIDTH, new long[] {3})
                .put(Ports.LENGTH_PENALTY, new float[] {1})
                .put(Ports.SCORE_FLOOR, new float[] {GraphSearch.FLOOR})
                .put(Ports.BANNED, allBanned, 100);
        Values memory = encoder.run(inputs.asMap());
        Values found = graph.run(Stepper.merged(inputs.asMap(), memory.asMap()))) {
      float[] scores = new float[3];
      found.get(Ports.BEST_SCORES).getFloatBuffer().get(scores);
      assertThat(scores).containsOnly(GraphSearch.FLOOR);
      assertThat(found.get(Ports.BEST_IDS).getInfo().getShape()).containsExactly(1, 3, 1);
    }
  }

  @Test
  void aFolderWhoseSearchGraphHasNoFloorOpensWithoutIt() throws IOException {
    ModelFolder folder = TinyCheckpoint.model(scratch, WeightType.FP32);
    Path graph = folder.file(Ports.SEARCH_GRAPH);
    String renamed = Files.readString(graph, ISO_8859_1).replace(Ports.SCORE_FLOOR, "other_input");
    Files.writeString(graph, renamed, ISO_8859_1);
    try (Network network = Network.load(folder, Provider.CPU, true, 1, Runnable::run)) {
      assertThat(network.hasSearchGraph()).isFalse();
    }
  }

  @Test
  void rerankingDropsWhatAProcessorForbids() throws IOException {
    ModelFolder folder = TinyCheckpoint.model(scratch, WeightType.FP32);
    BeamSearch search = new BeamSearch(folder.manifest().tokens(), 4, 4, 1);
    try (Network network = Network.load(folder, Provider.CPU, true, 1, Runnable::run);
        Network.Encoded encoded = network.encode(List.of(new int[] {5, 9, 1}))) {
      List<Hypothesis> found =
          encoded.search(search, List.of(new BeamSearch.Goal(1, ScoreProcessor.NONE))).get(0);
      assertThat(search.rerank(found, new Without(found.get(0).ids().get(0), 0)))
          .hasSize(3)
          .isEqualTo(found.subList(1, 4));
    }
  }

  @Test
  void halfPrecisionScoresCloseToFull() throws IOException {
    assertThat(score(WeightType.FP16)).isCloseTo(score(WeightType.FP32), within(0.05));
  }

  private double score(WeightType weights) throws IOException {
    ModelFolder folder = TinyCheckpoint.model(scratch, weights);
    try (Network network = Network.load(folder, Provider.CPU);
        Network.Encoded encoded = network.encode(List.of(new int[] {5, 9, 33, 1}));
        Decoding decoding = encoded.decode(DECODER, 0)) {
      List<int[]> outputs = List.of(new int[] {7, 8, 40, 41, 1});
      return new OutputScorer(folder.manifest().tokens()).logProbabilities(decoding, outputs)[0];
    }
  }
}
