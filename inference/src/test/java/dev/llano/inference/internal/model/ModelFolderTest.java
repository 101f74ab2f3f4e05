package dev.llano.inference.internal.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.llano.inference.internal.TinyCheckpoint;
import dev.llano.inference.internal.model.ModelException.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelFolderTest {
  private ModelFolder model;

  @BeforeEach
  void importModel(@TempDir Path scratch) throws IOException {
    model = TinyCheckpoint.model(scratch, true);
  }

  @Test
  void aManifestWithWindowsLineEndsStillOpens() throws IOException {
    Path file = model.file(ModelFolder.MANIFEST);
    Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
    assertThat(ModelFolder.open(model.path())).isEqualTo(model);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"manifest.json", "encoder.onnx", "decoder.onnx", "weights.bin", "spiece.model"})
  void everyTruncatedAlteredOrMissingFileIsRefusedByName(String name) throws IOException {
    byte[] whole = Files.readAllBytes(model.file(name));
    for (int length : new int[] {0, whole.length / 2, whole.length - 1}) {
      Files.write(model.file(name), Arrays.copyOf(whole, length));
      assertRefused(Problem.CORRUPT, name);
    }
    whole[whole.length / 3] ^= 1;
    Files.write(model.file(name), whole);
    assertRefused(Problem.CORRUPT, name);
    Files.delete(model.file(name));
    assertRefused(Problem.MISSING, name);
  }

  @ParameterizedTest
  @CsvSource({
    "'\"formatVersion\" : 1', '\"formatVersion\" : 2', TOO_NEW, Upgrade",
    "'\"formatVersion\" : 1', '\"formatVersion\" : 0', TOO_OLD, oldest",
    "Spanish, Spinach, CORRUPT, modelSha256",
    "weights.bin, ../weights.bin, CORRUPT, plain file name"
  })
  void anEditedManifestIsRefusedWithTheCause(String from, String to, Problem problem, String cause)
      throws IOException {
    Path file = model.file(ModelFolder.MANIFEST);
    Files.writeString(file, Files.readString(file).replace(from, to));
    assertRefused(problem, cause);
  }

  @ParameterizedTest
  @CsvSource({"sha256, weights.bin", "crc32c, manifest.json"})
  void anAlteredChecksumIsRefused(String key, String blamed) throws IOException {
    Checksum weights = model.files().get("weights.bin");
    String value = key.equals("sha256") ? weights.sha256() : weights.crc32c();
    Path file = model.file(ModelFolder.MANIFEST);
    Files.writeString(file, Files.readString(file).replace(value, "0".repeat(value.length())));
    assertRefused(Problem.CORRUPT, blamed);
  }

  @Test
  void aManifestWithoutCrcsIsCheckedByItsSha256() throws IOException {
    Path file = model.file(ModelFolder.MANIFEST);
    Files.writeString(file, Files.readString(file).replaceAll(",\\s*\"crc32c\" : \"\\w+\"", ""));
    assertThat(ModelFolder.open(model.path()).files().get("weights.bin").crc32c()).isEmpty();
    byte[] weights = Files.readAllBytes(model.file("weights.bin"));
    weights[9] ^= 1;
    Files.write(model.file("weights.bin"), weights);
    assertRefused(Problem.CORRUPT, "weights.bin");
  }

  private void assertRefused(Problem problem, String words) {
    assertThatExceptionOfType(ModelException.class)
        .isThrownBy(() -> ModelFolder.open(model.path()))
        .withMessageContaining(words)
        .extracting(ModelException::problem)
        .isEqualTo(problem);
  }
}
