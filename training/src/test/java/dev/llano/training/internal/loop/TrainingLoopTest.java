package dev.llano.training.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.llano.Device;
import dev.llano.LlanoException;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.training.internal.config.TrainingConfig;
import dev.llano.training.internal.data.Batch;
import dev.llano.training.internal.data.Example;
import dev.llano.training.internal.data.Examples;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.Parameters;
import dev.llano.training.internal.tensor.ProcessGroup;
import dev.llano.training.internal.tensor.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The loop, on a model of one weight that starts at 0 and whose gradient is scripted. */
class TrainingLoopTest {
  private static final Backend CPU = Backend.open(Device.CPU, 1, 0);
  private static final Examples ONE_PAIR =
      new Examples() {
        @Override
        public long size() {
          return 1;
        }

        @Override
        public Example get(long number, long seed) {
          return new Example(new int[] {2}, new int[] {2}, 0, seed);
        }
      };

  private final Scope scope = new Scope();
  private Scripted model;
  @TempDir Path folder;

  private record Scripted(
      Parameters parameters, DoubleUnaryOperator gradient, DoubleUnaryOperator lossAt)
      implements Model {
    double weight() {
      return parameters.values().toDoubles()[0];
    }

    @Override
    public double addGradient(Batch batch) {
      parameters.gradients().add(gradient.applyAsDouble(weight()));
      return loss(batch);
    }

    @Override
    public double loss(Batch batch) {
      return lossAt.applyAsDouble(weight());
    }
  }

  @AfterEach
  void freeTensors() {
    scope.close();
  }

  @Test
  void trainingStopsOnceValidationCeasesToImproveAndKeepsTheBestModel() throws IOException {
    History history = train("run.patience: 2", w -> -1, w -> Math.abs(w - 4));
    assertThat(history.step()).isEqualTo(8);
    assertThat(history.best().orElseThrow().step()).isEqualTo(4);
    assertThat(folder.resolve(ModelFolder.MANIFEST)).hasContent("4.0");
  }

  @Test
  void aNanLossLeavesTheLastGoodCheckpointAndModel() throws IOException {
    assertStopsAtStepSix(w -> -1, w -> w < 5 ? -w : Double.NaN);
  }

  @Test
  void anInfiniteGradientLeavesTheLastGoodCheckpointAndModel() throws IOException {
    assertStopsAtStepSix(w -> w < 5 ? -1 : Double.POSITIVE_INFINITY, w -> -w);
  }

  @Test
  void aLongGradientIsClipped() throws IOException {
    train("training.steps: 1", w -> -100, w -> 1);
    assertThat(model.weight()).isCloseTo(5, within(1e-5));
  }

  @Test
  void adamFollowsItsEquations() throws IOException {
    train("training: {optimizer: adam, learning_rate: 0.1, steps: 9}", w -> 2 * w - 1, w -> 1);
    double weight = 0;
    double mean = 0;
    double square = 0;
    for (int step = 1; step <= 9; step++) {
      double gradient = 2 * weight - 1;
      mean = 0.9 * mean + 0.1 * gradient;
      square = 0.98 * square + 0.02 * gradient * gradient;
      weight -=
          0.1 * mean / (1 - Math.pow(0.9, step)) / Math.sqrt(square / (1 - Math.pow(0.98, step)));
    }
    assertThat(model.weight()).isCloseTo(weight, within(1e-5));
  }

  @Test
  void aRunOutOfTimeSavesAModelAndGoesOnLater() throws IOException {
    assertThat(train("run.max_minutes: 1e-12", w -> -1, w -> -w).step()).isEqualTo(1);
    assertThat(folder.resolve(ModelFolder.MANIFEST)).hasContent("1.0");
    train("training.steps: 3", w -> -10 * w - 1, w -> -w);
    assertThat(model.weight()).isCloseTo(11, within(1e-5));
  }

  @Test
  void everyTruncatedOrAlteredCheckpointIsRefused() throws IOException {
    train("training.steps: 1", w -> -1, w -> 1);
    byte[] good = Files.readAllBytes(new RunFolder(folder).checkpoint());
    for (int at = 0; at < good.length; at++) {
      assertRefused(Arrays.copyOf(good, at), "is corrupt");
      byte[] altered = good.clone();
      altered[at] ^= 2;
      assertRefused(altered, at >= 8 && at < 12 ? "is too new" : "is corrupt");
    }
    good[11] = 0;
    assertRefused(good, "is too old");
  }

  private void assertRefused(byte[] checkpoint, String cause) throws IOException {
    Path file = Files.write(folder.resolve("damaged.bin"), checkpoint);
    assertThatThrownBy(() -> Checkpoint.read(file, List.of(model.parameters().values())))
        .isInstanceOf(LlanoException.class)
        .hasMessageContaining(cause);
  }

  private void assertStopsAtStepSix(DoubleUnaryOperator gradient, DoubleUnaryOperator loss)
      throws IOException {
    assertThatThrownBy(() -> train("", gradient, loss))
        .isInstanceOf(LlanoException.class)
        .hasMessageContainingAll("diverged at step 6", "checkpoint is intact");
    Path checkpoint = new RunFolder(folder).checkpoint();
    assertThat(Checkpoint.read(checkpoint, List.of(model.parameters().values())).step())
        .isEqualTo(4);
    assertThat(model.weight()).isEqualTo(4);
    assertThat(folder.resolve(ModelFolder.MANIFEST)).hasContent("4.0");
  }

  private static final class Unheard implements TrainingLoop.Observer {
    @Override
    public void onNote(String note) {}

    @Override
    public void onStep(int step, int steps, double perplexity, double speed, Duration timeLeft) {}
  }

  /** Validates every second step, and exports the weight as the manifest's text. */
  private History train(String keys, DoubleUnaryOperator gradient, DoubleUnaryOperator loss)
      throws IOException {
    Path file = folder.resolve("config.yaml");
    Files.writeString(file, "data.corpus: unread.tsv\nrun.validate_every: 2\n" + keys);
    TrainingConfig config = TrainingConfig.read(file, null);
    model = new Scripted(new Parameters(), gradient, loss);
    model.parameters().declare("weight", 1, 1, 0);
    model.parameters().allocate(CPU, 0);
    RunFolder run = new RunFolder(folder);
    Files.createDirectories(run.work());
    RunFolder.Export export =
        to -> Files.writeString(to.resolve(ModelFolder.MANIFEST), "" + model.weight());
    Pace pace = new Pace(config.run().maxMinutes());
    return new TrainingLoop(
            new TrainingLoop.Task(model, ONE_PAIR, ONE_PAIR, List.of("decoder"), export),
            new TrainingLoop.Site(CPU, ProcessGroup.alone(CPU), run, pace, new Unheard()),
            config.updates(),
            config.run())
        .run(1);
  }
}
