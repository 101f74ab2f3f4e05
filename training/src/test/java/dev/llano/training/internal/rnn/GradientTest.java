package dev.llano.training.internal.rnn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.llano.training.internal.config.ModelConfig;
import dev.llano.training.internal.data.Batch;
import dev.llano.training.internal.tensor.Parameters.Parameter;
import dev.llano.training.internal.tensor.Scope;
import dev.llano.training.internal.tensor.Tensor;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GradientTest {
  private static final String CONFIGS = "dev.llano.training.internal.rnn.Fixtures#configs";

  @ParameterizedTest
  @MethodSource(CONFIGS)
  void everyWeightsGradientMatchesFiniteDifferences(ModelConfig config) {
    double nudge = 1e-5;
    Batch batch = Fixtures.batch(0);
    try (Scope scope = new Scope();
        RecurrentModel model =
            Fixtures.model(Fixtures.CPU.withDoubles(), config, new RecurrentModel.Size(9, 7, 1))) {
      model.addGradient(batch);
      double[] gradients = model.parameters().gradients().toDoubles();
      for (int i = 0; i < gradients.length; i++) {
        Tensor weight = model.parameters().values().rows(i, 1);
        weight.add(nudge);
        double above = model.loss(batch, model.dropout);
        weight.add(-2 * nudge);
        double below = model.loss(batch, model.dropout);
        weight.add(nudge);
        assertThat(gradients[i])
            .as("weight %d", i)
            .isCloseTo((above - below) / (2 * nudge), within(1e-7));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(CONFIGS)
  void gradientsMatchAutogradWithSmoothingAndReachOnlyTheChosenDecoder(ModelConfig base) {
    ModelConfig config =
        new ModelConfig(
            base.width(),
            base.layers(),
            base.bidirectional(),
            base.tiedEmbeddings(),
            base.lexicalShortcut(),
            base.dropout(),
            0.1);
    try (Scope scope = new Scope();
        RecurrentModel model =
            Fixtures.model(Fixtures.CPU.withDoubles(), config, new RecurrentModel.Size(9, 7, 2))) {
      AutogradModel reference = new AutogradModel(model, Fixtures.batch(1));
      model.addGradient(Fixtures.batch(1));
      for (Parameter parameter : model.parameters().all()) {
        double[] gradient = parameter.gradient().toDoubles();
        assertThat(gradient)
            .as(parameter.name())
            .containsExactly(reference.gradient(parameter), within(1e-10));
        assertThat(Arrays.stream(gradient).allMatch(g -> g == 0))
            .as(parameter.name())
            .isEqualTo(parameter.name().startsWith("decoder0"));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(CONFIGS)
  void bfloat16ProductsGiveNearlyTheSameGradient(ModelConfig config) {
    RecurrentModel.Size size = new RecurrentModel.Size(9, 7, 1);
    try (Scope scope = new Scope();
        RecurrentModel exact = Fixtures.model(Fixtures.CPU, config, size);
        RecurrentModel rounded =
            Fixtures.model(Fixtures.CPU.withBfloat16Products(1), config, size)) {
      assertThat(rounded.addGradient(Fixtures.batch(0)) / exact.addGradient(Fixtures.batch(0)))
          .isCloseTo(1, within(0.01));
      Tensor gradients = exact.parameters().gradients();
      assertThat(rounded.parameters().gradients().add(gradients, -1).norm() / gradients.norm())
          .isBetween(1e-4, 0.03);
    }
  }

  /** Floats take the BLAS path in attention, and 550 tokens take two blocks in the generator. */
  @ParameterizedTest
  @MethodSource(CONFIGS)
  void aLargeBatchOfFloatsGivesTheSumOfItsPartsInDoubles(ModelConfig config) {
    RecurrentModel.Size size = new RecurrentModel.Size(9, 7, 1);
    Batch part = Fixtures.batch(0);
    Batch whole =
        new Batch(
            0, Collections.nCopies(50, part.examples()).stream().flatMap(List::stream).toList());
    try (Scope scope = new Scope();
        RecurrentModel floats = Fixtures.model(Fixtures.CPU, config, size);
        RecurrentModel doubles = Fixtures.model(Fixtures.CPU.withDoubles(), config, size)) {
      assertThat(floats.addGradient(whole) / 50).isCloseTo(doubles.addGradient(part), within(1e-4));
      assertThat(floats.parameters().gradients().multiply(1.0 / 50).toDoubles())
          .containsExactly(doubles.parameters().gradients().toDoubles(), within(1e-4));
    }
  }
}
