package dev.llano.training;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;

/** Runs that need a second JVM. */
@Timeout(value = 300, threadMode = ThreadMode.SEPARATE_THREAD)
class ProcessesTest {
  private static final String DROPOUT = "model.dropout: 0.2";

  @TempDir Path folder;

  @Test
  void aKilledRunResumesToTheSameWeightsAsAnUnbrokenOne() throws Exception {
    ToyRun broken = ToyRun.in(folder, "broken", DROPOUT);
    Process process = broken.spawn(0, 17);
    try {
      assertThat(process.inputReader(UTF_8).lines().anyMatch("paused"::equals)).isTrue();
      assertThatThrownBy(broken.trainer().resume(true)::train)
          .hasMessageContaining("Another run is training");
    } finally {
      process.destroyForcibly().waitFor();
    }
    assertThat(broken.checkpoint()).exists();
    broken.trainer().resume(true).train();

    ToyRun unbroken = ToyRun.in(folder, "unbroken", DROPOUT);
    unbroken.trainer().train();
    assertThat(broken.checkpoint()).hasSameBinaryContentAs(unbroken.checkpoint());
    assertThat(broken.weights()).hasSameBinaryContentAs(unbroken.weights());
  }

  @Test
  void twoProcessesMatchOneWithTheDoubledBatch() throws Exception {
    String sgd =
        "training: {optimizer: sgd, learning_rate: 0.5, batch_unit: sentences, batch_size: %d}";
    ToyRun pair = ToyRun.in(folder, "pair", DROPOUT, sgd.formatted(8), "run.processes: 2");
    Process second = pair.spawn(1, 0);
    TrainingResult together;
    try {
      together = pair.trainer().rank(0).train();
      String output = new String(second.getInputStream().readAllBytes(), UTF_8);
      assertThat(second.waitFor()).as(output).isZero();
    } finally {
      second.destroyForcibly();
    }

    ToyRun single = ToyRun.in(folder, "single", DROPOUT, sgd.formatted(16));
    assertThat(together.perplexity())
        .isCloseTo(single.trainer().train().perplexity(), within(1e-3));
    assertThat(floats(pair.weights())).containsExactly(floats(single.weights()), within(1e-5f));
  }

  private static float[] floats(Path file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
    float[] values = new float[bytes.capacity() / Float.BYTES];
    bytes.asFloatBuffer().get(values);
    return values;
  }
}
