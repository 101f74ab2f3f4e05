package dev.llano.inference.internal.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.llano.inference.internal.TinyMarian;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.runtime.Network;
import dev.llano.inference.internal.runtime.Provider;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.OutputScorer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarianTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path scratch;

  private ModelFolder imported(boolean int8) throws IOException {
    return new CheckpointImporter("tiny", "", int8 ? WeightType.INT8 : WeightType.FP32, Set.of())
        .write(scratch, scratch.resolve("model"));
  }

  private static void assertScoresAsTransformersDoes(ModelFolder model, double tolerance)
      throws IOException {
    JsonNode expected = JSON.readTree(TinyMarian.read("marian/expected.json"));
    int[] target = JSON.treeToValue(expected.get("target"), int[].class);
    List<int[]> prefixes =
        IntStream.rangeClosed(1, target.length).mapToObj(n -> Arrays.copyOf(target, n)).toList();
    try (Network network = Network.load(model, Provider.CPU);
        Network.Encoded encoded =
            network.encode(List.of(JSON.treeToValue(expected.get("source"), int[].class)));
        Decoding decoding = encoded.decode("decoder.onnx", 0)) {
      assertThat(new OutputScorer(model.manifest().tokens()).logProbabilities(decoding, prefixes))
          .containsExactly(
              JSON.treeToValue(expected.get("logProbabilities"), double[].class),
              within(tolerance));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "model.safetensors,false,1e-4",
    "zip.bin,false,1e-4",
    "legacy.bin,false,1e-4",
    "model.safetensors,true,0.15"
  })
  void scoresAsTransformersDoes(String weights, boolean int8, double tolerance) throws IOException {
    TinyMarian.write(scratch, weights);
    assertScoresAsTransformersDoes(imported(int8), tolerance);
  }

  @Test
  void theUnknownTokenIsBanned() throws IOException {
    TinyMarian.write(scratch, "model.safetensors");
    assertThat(imported(true).manifest().tokens().banned()).containsExactlyInAnyOrder(1, 99);
  }

  @Test
  void aTiedModelIgnoresAStrayHead() throws IOException {
    Path file = TinyMarian.write(scratch, "model.safetensors").resolve("model.safetensors");
    byte[] bytes = Files.readAllBytes(file);
    int length = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt();
    int data = bytes.length - 8 - length;
    int zeros = 100 * 8 * Float.BYTES;
    ObjectNode tensors = (ObjectNode) JSON.readTree(bytes, 8, length);
    List<Integer> place = List.of(data, data + zeros);
    tensors.putPOJO(
        "lm_head.weight", Map.of("dtype", "F32", "shape", List.of(100, 8), "data_offsets", place));
    byte[] header = JSON.writeValueAsBytes(tensors);
    ByteBuffer longer = ByteBuffer.allocate(8 + header.length + data + zeros);
    longer.order(ByteOrder.LITTLE_ENDIAN).putLong(header.length).put(header);
    Files.write(file, longer.put(bytes, 8 + length, data).array());
    assertScoresAsTransformersDoes(imported(false), 1e-4);
  }

  @Test
  void shardsAreFoundThroughTheirIndex() throws IOException {
    TinyMarian.write(scratch, "model.safetensors");
    Path first = Files.move(scratch.resolve("model.safetensors"), scratch.resolve("1.safetensors"));
    byte[] bytes = Files.readAllBytes(first);
    int header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt();
    Map<String, String> shards = new HashMap<>();
    JSON.readTree(bytes, 8, header)
        .fieldNames()
        .forEachRemaining(
            name -> shards.put(name, name.contains("decoder") ? "2.safetensors" : "1.safetensors"));
    JSON.writeValue(
        scratch.resolve("model.safetensors.index.json").toFile(), Map.of("weight_map", shards));
    assertThatThrownBy(() -> imported(false)).hasMessageContaining("2.safetensors is missing");
    Files.copy(first, scratch.resolve("2.safetensors"));
    assertScoresAsTransformersDoes(imported(false), 1e-4);
  }

  @ParameterizedTest
  @CsvSource({
    "swish, mish, activation_function 'mish'",
    "'embeddings\": true', 'embeddings\": false', one vocabulary",
    "'heads\": 2', 'heads\": 3', divides d_model",
    "'dim\": 16', 'dim\": 12', 'should have the shape [12, 8], not [16, 8]'"
  })
  void aConfigThatDoesNotFitIsRefused(String from, String to, String cause) throws IOException {
    Path config = TinyMarian.write(scratch, "zip.bin").resolve("config.json");
    Files.writeString(config, Files.readString(config).replace(from, to));
    assertThatThrownBy(() -> imported(true))
        .isInstanceOf(ModelException.class)
        .hasMessageContaining(cause);
  }
}
