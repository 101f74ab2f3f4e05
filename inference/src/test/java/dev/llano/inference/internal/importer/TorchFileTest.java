package dev.llano.inference.internal.importer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.llano.inference.internal.TinyMarian;
import dev.llano.inference.internal.model.ModelException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TorchFileTest {
  private static byte[] sound(boolean zip) throws IOException {
    return TinyMarian.read(zip ? "marian/zip.bin" : "marian/legacy.bin");
  }

  private static float[] read(byte[] contents) throws IOException {
    Path file = Files.write(Files.createTempFile("weights", ".bin"), contents);
    try (TorchFile tensors = new TorchFile(file)) {
      return tensors.read("model.shared.weight", 100, 8);
    } finally {
      Files.delete(file);
    }
  }

  @Example
  void aPickleThatCallsAnythingElseIsRefusedByName() throws IOException {
    String text = new String(sound(false), ISO_8859_1);
    byte[] other =
        text.replace("torch._utils\n_rebuild_tensor_v2", "builtins\nprint").getBytes(ISO_8859_1);
    assertThatThrownBy(() -> read(other))
        .isInstanceOf(ModelException.class)
        .hasMessageContainingAll("builtins.print", "runs no pickled code");
  }

  @Property(seed = "1", tries = 100)
  void everyTruncatedFileIsRefusedByName(
      @ForAll boolean zip, @ForAll @IntRange(max = 999) int thousandths) throws IOException {
    byte[] whole = sound(zip);
    assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length * thousandths / 1000)))
        .isInstanceOf(ModelException.class)
        .hasMessageContaining(".bin is damaged");
  }

  @Property(seed = "2", tries = 400)
  void anAlteredPickleIsReadOrRefusedButNeverCrashes(
      @ForAll boolean zip, @ForAll @IntRange(max = 1500) int position, @ForAll byte value)
      throws IOException {
    byte[] altered = sound(zip);
    altered[position] = value;
    try {
      assertThat(read(altered)).hasSize(800);
    } catch (ModelException refusal) {
      assertThat(refusal).hasMessageContaining(".bin");
    }
  }
}
