package dev.llano.inference.internal.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.llano.inference.internal.TinyCheckpoint;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckpointImporterTest {
  private static final CheckpointImporter IMPORTER =
      new CheckpointImporter("tiny", "", WeightType.INT8, Set.of());

  @Test
  void theSameCheckpointGivesTheSameBytes(@TempDir Path one, @TempDir Path two) throws IOException {
    assertThat(TinyCheckpoint.model(one, true).files())
        .isEqualTo(TinyCheckpoint.model(two, true).files());
  }

  @ParameterizedTest
  @CsvSource({
    "'\"t5\"', '\"bart\"', model_type 'bart'",
    "gated-gelu, gated-silu, feed_forward_proj 'gated-silu'",
    "'\"d_ff\": 64', '\"d_ff\": 65', 'should have the shape [65, 32], not [64, 32]'",
    "'\"num_layers\": 2', '\"num_layers\": 3', no tensor encoder.block.2",
    "'\"d_kv', '\"pad_token_id\": 1, \"eos_token_id\": 2, \"d_kv', MADLAD",
    "'\"d_kv', '\"dense_act_fn\": \"silu\", \"d_kv', dense_act_fn 'silu'",
    "d_model, width, must give d_model"
  })
  void aCheckpointThatDoesNotFitIsRefusedAndLeavesNoModel(
      String from, String to, String cause, @TempDir Path scratch) throws IOException {
    Path config = TinyCheckpoint.write(scratch).resolve("config.json");
    Files.writeString(config, Files.readString(config).replace(from, to));
    assertThatThrownBy(() -> IMPORTER.write(scratch, scratch.resolve("model")))
        .isInstanceOf(ModelException.class)
        .hasMessageContaining(cause);
    assertThat(scratch.resolve("model").resolve(ModelFolder.MANIFEST)).doesNotExist();
  }

  @Test
  void madladIsRefusedByItsConfigAlone(@TempDir Path scratch) throws IOException {
    Path config =
        Files.writeString(
            scratch.resolve("config.json"),
            """
            {"model_type": "t5", "decoder_start_token_id": 0, "pad_token_id": 1, "eos_token_id": 2}
            """);
    assertThatThrownBy(() -> CheckpointFiles.read(config)).hasMessageContaining("MADLAD");
  }

  @ParameterizedTest
  @CsvSource({
    "lm_head.weight, my_head.weight, lm_head.weight",
    "decoder.block.0.layer.0.SelfAttention.rel, decoder.block.1.layer.0.SelfAttention.rel, umT5"
  })
  void tensorsOfAnotherVariantAreRefused(
      String from, String to, String cause, @TempDir Path scratch) throws IOException {
    Path file = TinyCheckpoint.write(scratch).resolve("model.safetensors");
    Files.writeString(file, Files.readString(file, ISO_8859_1).replace(from, to), ISO_8859_1);
    assertThatThrownBy(() -> IMPORTER.write(scratch, scratch.resolve("model")))
        .isInstanceOf(ModelException.class)
        .hasMessageContaining(cause);
  }

  @Property(seed = "1", tries = 40)
  void everyTruncatedSafetensorsFileIsRefusedByName(@ForAll @IntRange(max = 999) int thousandths)
      throws IOException {
    Path scratch = Files.createTempDirectory("llano");
    try {
      Path file = TinyCheckpoint.write(scratch).resolve("model.safetensors");
      byte[] whole = Files.readAllBytes(file);
      Files.write(file, Arrays.copyOf(whole, whole.length / 1000 * thousandths));
      assertThatThrownBy(() -> IMPORTER.write(scratch, scratch.resolve("model")))
          .isInstanceOf(ModelException.class)
          .hasMessageContaining("model.safetensors");
    } finally {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  @Property(seed = "2", tries = 150)
  void anAlteredSafetensorsHeaderIsReadOrRefusedButNeverCrashes(
      @ForAll @IntRange(max = 2000) int position, @ForAll byte value) throws IOException {
    Path scratch = Files.createTempDirectory("llano");
    try {
      Path file = TinyCheckpoint.write(scratch).resolve("model.safetensors");
      byte[] altered = Files.readAllBytes(file);
      altered[position] = value;
      Files.write(file, altered);
      assertThat(IMPORTER.write(scratch, scratch.resolve("model")).files()).hasSize(4);
    } catch (ModelException refusal) {
      assertThat(refusal).hasMessageContaining("model.safetensors");
    } finally {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }
}
