package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;
import static dev.llano.inference.internal.graph.ElementType.INT64;

import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.Ports;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Marian, as Transformers stores the OPUS-MT models: the transformer of Vaswani et al. 2017, with a
 * layer norm after each block, sinusoidal positions, and a bias on the logits.
 */
final class Marian implements Family {
  static final Manifest.TokenizerFiles TOKENIZER =
      new Manifest.TokenizerFiles(
          "marian",
          Map.of("source", "source.spm", "target", "target.spm", "vocabulary", "vocab.json"));

  private static final String SHARED = "model.shared.weight";
  private static final String HEAD = "lm_head.weight";

  /** Positions past the model's limit, which only a batch's padding reaches. */
  private static final int PADDING = 16;

  private final Config config;
  private final Tensors tensors;
  private final int width;
  private final int vocabulary;
  private final int maxLength;
  private final int pad;

  Marian(Config config, Tensors tensors) {
    this.config = config;
    this.tensors = tensors;
    this.width = config.size("d_model");
    this.vocabulary = config.size("vocab_size");
    this.maxLength = Math.min(config.size("max_position_embeddings"), 1024);
    this.pad = config.integer("pad_token_id", vocabulary - 1);
    if (!config.flag("share_encoder_decoder_embeddings", true)) {
      throw config.unsupported("share_encoder_decoder_embeddings", "models with one vocabulary");
    }
    if (pad < 0 || pad >= vocabulary) {
      throw config.unsupported("pad_token_id", "ids below vocab_size");
    }
  }

  @Override
  public Manifest.TokenizerFiles tokenizer() {
    return TOKENIZER;
  }

  @Override
  public Manifest.Tokens tokens() {
    return new Manifest.Tokens(
        config.integer("decoder_start_token_id", pad),
        config.integer("eos_token_id", 0),
        pad,
        vocabulary,
        banned(),
        maxLength);
  }

  @Override
  public String prompt() {
    return "";
  }

  @Override
  public void writeEncoder(Graph graph, Matrices matrices) {
    String ids = graph.input(Ports.SOURCE_IDS, INT64, "S", "T");
    String mask = graph.input(Ports.SOURCE_MASK, FLOAT, "S", "T");
    Stack stack = new Stack(graph, matrices, mask, "encoder");
    Attention attention = stack.attention;
    String bias = attention.bias(mask, 1, 2);

    String x = stack.embed(ids, graph.range(graph.size(ids, 1)));
    for (int layer = 0; layer < config.size("encoder_layers"); layer++) {
      String block = "model.encoder.layers." + layer + ".";
      String self = block + "self_attn";
      String keys = attention.split(stack.project(x, self + ".k_proj"));
      String values = attention.split(stack.project(x, self + ".v_proj"));
      x = stack.addContext(x, self, attention.attend(stack.queries(x, self), keys, values, bias));
      x = stack.addFeedForward(x, block);
    }
    Memory memory = matrices.memory(attention(graph, mask, "decoder"));
    for (int layer = 0; layer < config.size("decoder_layers"); layer++) {
      String cross = "model.decoder.layers." + layer + ".encoder_attn";
      memory.remember(
          layer, stack.project(x, cross + ".k_proj"), stack.project(x, cross + ".v_proj"));
    }
  }

  @Override
  public void writeDecoder(Graph graph, Matrices matrices) {
    String tokens = graph.input(Ports.TOKENS, INT64, "S", "Q");
    graph.input(Ports.SLOT_POSITIONS, INT64, "S", "C"); // Part of the contract, though unused.
    String writes =
        graph.input(Ports.WRITES, INT64, "R", config.size("decoder_attention_heads"), 3);
    String visible = graph.input(Ports.VISIBLE, FLOAT, "S", "Q", "C");
    Stack stack = new Stack(graph, matrices, Attention.used(graph, visible), "decoder");
    Attention attention = stack.attention;
    String selfBias = attention.bias(visible, 1);
    String sourceBias = attention.bias(graph.input(Ports.SOURCE_MASK, FLOAT, "S", "T"), 1, 2);

    Memory memory = matrices.memory(attention);
    String x = stack.embed(tokens, graph.input(Ports.POSITIONS, INT64, "S", "Q"));
    for (int layer = 0; layer < config.size("decoder_layers"); layer++) {
      String block = "model.decoder.layers." + layer + ".";
      String self = block + "self_attn";
      String keys = attention.cached("keys_" + layer, stack.project(x, self + ".k_proj"), writes);
      String values =
          attention.cached("values_" + layer, stack.project(x, self + ".v_proj"), writes);
      x =
          stack.addContext(
              x, self, attention.attend(stack.queries(x, self), keys, values, selfBias));

      String cross = block + "encoder_attn";
      x =
          stack.addContext(
              x, cross, attention.attend(stack.queries(x, cross), memory, layer, sourceBias));
      x = stack.addFeedForward(x, block);
    }
    float[] bias =
        tensors.contains("final_logits_bias")
            ? tensors.read("final_logits_bias", 1, vocabulary)
            : new float[vocabulary];
    bias[pad] = -1e30f; // Marian itself has no pad token, so it takes no share of the softmax.
    // Some tied checkpoints also hold a head that was never trained.
    String head = !isTied() && tensors.contains(HEAD) ? HEAD : embeddings("decoder");
    String logits = matrices.multiply(x, head, width, vocabulary, true);
    attention.finish(graph.op("Add", logits, graph.floats(bias, vocabulary)), vocabulary);
  }

  /** Marian itself never writes the unknown token, unless it is told to. */
  private List<Integer> banned() {
    try {
      int unknown = Config.read(config.file().resolveSibling("vocab.json")).integer("<unk>", -1);
      return 0 <= unknown && unknown < vocabulary ? List.of(pad, unknown) : List.of(pad);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean isTied() {
    return config.flag("tie_word_embeddings", true);
  }

  /** Tied tables are saved under one of their names or under all. */
  private String embeddings(String side) {
    String own = "model." + side + ".embed_tokens.weight";
    return Stream.of(
            isTied() ? SHARED : own, own, SHARED, "model.encoder.embed_tokens.weight", HEAD)
        .filter(tensors::contains)
        .findFirst()
        .orElse(SHARED);
  }

  /** Sines fill the first half of each position, and cosines the second. */
  private float[] sinusoids(int positions) {
    float[] table = new float[positions * width];
    int half = (width + 1) / 2;
    for (int position = 0; position < positions; position++) {
      for (int i = 0; i < width; i++) {
        double angle = position / StrictMath.pow(10_000, 2.0 * (i % half) / width);
        table[position * width + i] =
            (float) (i < half ? StrictMath.sin(angle) : StrictMath.cos(angle));
      }
    }
    return table;
  }

  private Attention attention(Graph graph, String used, String side) {
    String key = side + "_attention_heads";
    int heads = config.size(key);
    if (width % heads != 0) {
      throw config.unsupported(key, "a number of heads that divides d_model");
    }
    int headWidth = width / heads;
    return new Attention(graph, used, heads, headWidth, (float) Math.pow(headWidth, -0.5));
  }

  /** The blocks that the encoder and the decoder have in common. */
  private final class Stack {
    private final Graph graph;
    private final Matrices matrices;
    private final String side;
    private final Attention attention;

    Stack(Graph graph, Matrices matrices, String used, String side) {
      this.graph = graph;
      this.matrices = matrices;
      this.side = side;
      this.attention = attention(graph, used, side);
    }

    /** Ids [S, Q] and positions [S, Q] or [Q] to [R, width]. */
    String embed(String ids, String positions) {
      String words = matrices.embed(ids, embeddings(side), vocabulary, width);
      if (config.flag("scale_embedding", false)) {
        words = graph.op("Mul", words, graph.scalar((float) Math.sqrt(width)));
      }
      int rows = maxLength + PADDING;
      String places = graph.op("Gather", graph.floats(sinusoids(rows), rows, width), positions);
      return attention.pack(graph.reshape(graph.op("Add", words, places), -1, width));
    }

    String project(String x, String name) {
      return linear(x, name, width, width, false);
    }

    String queries(String x, String block) {
      return project(x, block + ".q_proj");
    }

    String addContext(String x, String block, String context) {
      return addAndNorm(x, project(context, block + ".out_proj"), block + "_layer_norm");
    }

    String addFeedForward(String x, String block) {
      int hidden = config.size(side + "_ffn_dim");
      String inner = linear(x, block + "fc1", width, hidden, false);
      String activated =
          switch (config.text("activation_function", "gelu")) {
            case "swish", "silu" -> graph.op("Mul", inner, graph.op("Sigmoid", inner));
            case "relu" -> graph.op("Relu", inner);
            case "gelu" -> graph.op("Gelu", inner);
            default -> throw config.unsupported("activation_function", "swish, relu and gelu");
          };
      String outer = linear(activated, block + "fc2", hidden, width, true);
      return addAndNorm(x, outer, block + "final_layer_norm");
    }

    private String linear(String x, String name, int in, int out, boolean spiky) {
      String product = matrices.multiply(x, name + ".weight", in, out, spiky);
      return graph.op("Add", product, vector(name + ".bias", out));
    }

    private String addAndNorm(String x, String change, String name) {
      return graph.op(
          "LayerNormalization",
          Map.of("axis", -1, "epsilon", 1e-5f),
          graph.op("Add", x, change),
          vector(name + ".weight", width),
          vector(name + ".bias", width));
    }

    private String vector(String name, int size) {
      return graph.floats(tensors.read(name, size), size);
    }
  }
}
