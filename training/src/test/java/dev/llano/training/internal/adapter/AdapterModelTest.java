package dev.llano.training.internal.adapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.llano.Device;
import dev.llano.inference.internal.TinyCheckpoint;
import dev.llano.inference.internal.importer.Adapter;
import dev.llano.inference.internal.importer.CheckpointFiles;
import dev.llano.inference.internal.importer.CheckpointImporter;
import dev.llano.inference.internal.importer.Config;
import dev.llano.inference.internal.importer.Tensors;
import dev.llano.inference.internal.importer.WeightType;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.runtime.Network;
import dev.llano.inference.internal.runtime.Provider;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.OutputScorer;
import dev.llano.training.internal.data.Batch;
import dev.llano.training.internal.data.Example;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.Parameters.Parameter;
import dev.llano.training.internal.tensor.Scope;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdapterModelTest {
  private static final Backend CPU = Backend.open(Device.CPU, 1, 0);
  private static final int SIZE = TinyCheckpoint.VOCABULARY;
  private static final Batch BATCH =
      new Batch(0, List.of(example(1, 9, 4), example(2, 23, 11), example(3, 4, 7)));

  @TempDir Path scratch;

  @Test
  void theMergedGraphsScoreAsTheTrainerDoes() throws IOException {
    try (Scope scope = new Scope()) {
      AdapterModel model = model(CPU);
      double untrained = model.loss(BATCH);
      disturb(model);
      Path file = scratch.resolve(Adapter.FILE);
      try (OutputStream out = Files.newOutputStream(file)) {
        new Adapter("tiny", Adapter.HINT_FORMAT, Map.of(), Map.of(), false, model.matrices())
            .write(out);
      }
      ModelFolder folder =
          new CheckpointImporter("tiny", "", WeightType.FP32, Set.of())
              .write(scratch.resolve("checkpoint"), Adapter.read(file), scratch.resolve("model"));

      assertThat(model.loss(BATCH)).isNotCloseTo(untrained, within(1.0));
      // The file holds 16 bits a weight.
      assertThat(loss(folder)).isCloseTo(model.loss(BATCH), within(0.05));
    }
  }

  @Test
  void everyGradientMatchesFiniteDifferences() throws IOException {
    try (Scope scope = new Scope()) {
      AdapterModel model = model(CPU.withDoubles());
      disturb(model);
      model.addGradient(BATCH);
      double step = 1e-6;
      for (Parameter parameter : model.parameters().all()) {
        double slope = parameter.gradient().norm();
        parameter.value().add(parameter.gradient(), step / slope);
        double above = model.loss(BATCH);
        parameter.value().add(parameter.gradient(), -2 * step / slope);
        double below = model.loss(BATCH);
        parameter.value().add(parameter.gradient(), step / slope);
        assertThat((above - below) / (2 * step))
            .as(parameter.name())
            .isCloseTo(slope, withinPercentage(0.1));
      }
    }
  }

  @Test
  void bfloat16ProductsGiveNearlyTheSameGradient() throws IOException {
    try (Scope scope = new Scope()) {
      AdapterModel exact = model(CPU);
      AdapterModel mixed = model(CPU.withBfloat16Products(1));
      assertThat(mixed.addGradient(BATCH)).isCloseTo(exact.addGradient(BATCH), withinPercentage(1));
      double norm = exact.parameters().gradients().norm();
      assertThat(exact.parameters().gradients().add(mixed.parameters().gradients(), -1).norm())
          .isPositive()
          .isLessThan(0.15 * norm);
    }
  }

  @Test
  void aBatchThatTakesSeveralPassesGivesTheWholeGradient() throws IOException {
    int copies = 50;
    Batch large =
        new Batch(
            0,
            Collections.nCopies(copies, BATCH.examples()).stream().flatMap(List::stream).toList());
    assertThat(large.inPasses(AdapterModel.TOKENS_A_PASS)).hasSize(3);
    try (Scope scope = new Scope()) {
      AdapterModel once = model(CPU);
      AdapterModel often = model(CPU);
      double loss = copies * once.addGradient(BATCH);
      assertThat(often.addGradient(large)).isCloseTo(loss, withinPercentage(0.01));
      assertThat(often.loss(large)).isCloseTo(loss, withinPercentage(0.01));
      double norm = often.parameters().gradients().norm();
      assertThat(often.parameters().gradients().add(once.parameters().gradients(), -copies).norm())
          .isLessThan(1e-3 * norm);
    }
  }

  @Test
  void trainingGoesOnFromAnEarlierAdapter() throws IOException {
    try (Scope scope = new Scope()) {
      AdapterModel earlier = model(CPU);
      disturb(earlier);
      AdapterModel later = model(CPU);
      later.startFrom(
          new Adapter("tiny", Adapter.HINT_FORMAT, Map.of(), Map.of(), false, earlier.matrices()));
      assertThat(later.loss(BATCH)).isCloseTo(earlier.loss(BATCH), within(1e-3));
    }
  }

  private AdapterModel model(Backend backend) throws IOException {
    Path checkpoint = TinyCheckpoint.write(scratch.resolve("checkpoint"));
    T5Shape shape = T5Shape.of(Config.read(checkpoint.resolve(CheckpointFiles.CONFIG)));
    try (Tensors weights = CheckpointFiles.openWeights(checkpoint)) {
      return new AdapterModel(backend, shape, weights, Adapter.HINT_FORMAT, 1);
    }
  }

  private static void disturb(AdapterModel model) {
    Random random = new Random(5);
    float[] values = new float[(int) model.parameters().count()];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) (0.1 * random.nextGaussian());
    }
    model.parameters().values().set(values);
  }

  private static double loss(ModelFolder folder) {
    double loss = 0;
    try (Network network = Network.load(folder, Provider.CPU)) {
      for (Example example : BATCH.examples()) {
        int[] ids = Arrays.stream(example.source()).map(token -> token % SIZE).toArray();
        int[] marks = Arrays.stream(example.source()).map(token -> token / SIZE).toArray();
        try (Network.Encoded encoded = network.encode(List.of(ids), List.of(marks));
            Decoding decoding = encoded.decode("decoder.onnx", 0)) {
          loss -=
              new OutputScorer(folder.manifest().tokens())
                  .logProbabilities(decoding, List.of(example.target()))[0];
        }
      }
    }
    return loss;
  }

  private static Example example(int seed, int sourceLength, int targetLength) {
    Random random = new Random(seed);
    int[] source = new int[sourceLength];
    Arrays.setAll(
        source,
        i -> random.nextInt(3, 90) + SIZE * random.nextInt(Adapter.markCount(Adapter.HINT_FORMAT)));
    return new Example(source, random.ints(targetLength, 3, 90).toArray(), 0, seed);
  }
}
