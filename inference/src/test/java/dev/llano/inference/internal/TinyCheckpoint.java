package dev.llano.inference.internal;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.llano.inference.internal.importer.CheckpointImporter;
import dev.llano.inference.internal.importer.WeightType;
import dev.llano.inference.internal.model.ModelFolder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** A seeded two-layer T5 checkpoint with random weights, laid out as Transformers saves one. */
public final class TinyCheckpoint {
  /** Four more than the tokenizer has pieces, as T5's own output is wider than its tokenizer. */
  public static final int VOCABULARY = 100;

  private final Random random = new Random(7);
  private final Map<String, Object> header = new TreeMap<>();
  private final ByteArrayOutputStream data = new ByteArrayOutputStream();

  private TinyCheckpoint() {}

  /** Writes config.json, model.safetensors and spiece.model. */
  public static Path write(Path folder) throws IOException {
    Files.createDirectories(folder);
    Files.writeString(
        folder.resolve("config.json"),
        """
        {"model_type": "t5", "d_model": 32, "d_kv": 8, "num_heads": 4, "d_ff": 64, "num_layers": 2,
         "vocab_size": 100, "feed_forward_proj": "gated-gelu", "tie_word_embeddings": false,
         "decoder_start_token_id": 0}
        """);
    try (InputStream in = TinyCheckpoint.class.getResourceAsStream("spiece.model")) {
      Files.write(folder.resolve("spiece.model"), in.readAllBytes());
    }
    new TinyCheckpoint().writeWeights(folder.resolve("model.safetensors"));
    return folder;
  }

  /** Writes a checkpoint under a scratch folder and imports it. */
  public static ModelFolder model(Path scratch, boolean int8) throws IOException {
    return model(scratch, int8 ? WeightType.INT8 : WeightType.FP32);
  }

  /** The same, at any precision. */
  public static ModelFolder model(Path scratch, WeightType weights) throws IOException {
    return new CheckpointImporter("tiny", "", weights, Set.of())
        .write(write(scratch.resolve("checkpoint")), scratch.resolve(weights.label()));
  }

  private void writeWeights(Path file) throws IOException {
    add("shared.weight", 0, 1, VOCABULARY, 32);
    add("lm_head.weight", 0, 0.4, VOCABULARY, 32);
    for (String side : List.of("encoder", "decoder")) {
      add(side + ".final_layer_norm.weight", 1, 0.1, 32);
      add(side + ".block.0.layer.0.SelfAttention.relative_attention_bias.weight", 0, 1, 32, 4);
      for (int layer = 0; layer < 2; layer++) {
        String block = side + ".block." + layer + ".layer.";
        addAttention(block + "0.", "SelfAttention.");
        if (side.equals("decoder")) {
          addAttention(block + "1.", "EncDecAttention.");
        }
        String last = block + (side.equals("decoder") ? "2." : "1.");
        add(last + "layer_norm.weight", 1, 0.1, 32);
        add(last + "DenseReluDense.wi_0.weight", 0, 0.2, 64, 32);
        add(last + "DenseReluDense.wi_1.weight", 0, 0.2, 64, 32);
        add(last + "DenseReluDense.wo.weight", 0, 0.1, 32, 64);
      }
    }
    byte[] json = new ObjectMapper().writeValueAsBytes(header);
    try (OutputStream out = Files.newOutputStream(file)) {
      out.write(ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN).putLong(json.length).array());
      out.write(json);
      data.writeTo(out);
    }
  }

  private void addAttention(String block, String kind) {
    add(block + "layer_norm.weight", 1, 0.1, 32);
    for (String matrix : List.of("q", "k", "v", "o")) {
      add(block + kind + matrix + ".weight", 0, 0.15, 32, 32);
    }
  }

  private void add(String name, double mean, double spread, int... shape) {
    byte[] bytes = new byte[Arrays.stream(shape).reduce(Float.BYTES, (a, b) -> a * b)];
    ByteBuffer values = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    while (values.hasRemaining()) {
      values.putFloat((float) (mean + spread * random.nextGaussian()));
    }
    List<Integer> offsets = List.of(data.size(), data.size() + bytes.length);
    header.put(
        name, new TreeMap<>(Map.of("dtype", "F32", "shape", shape, "data_offsets", offsets)));
    data.writeBytes(bytes);
  }
}
