package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;
import static dev.llano.inference.internal.graph.ElementType.INT64;

import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.Ports;
import java.util.List;
import java.util.Map;

/**
 * T5 (Raffel et al. 2020), in its first form and as version 1.1: an RMS norm before each block, no
 * biases, unscaled attention scores, and relative positions shared by all layers.
 */
public final class T5 implements Family {
  /** What the model is told before each sentence. */
  public static final String PROMPT = "translate Spanish to English: ";

  private static final String EMBEDDINGS = "shared.weight";
  static final String HEAD = "lm_head.weight";
  private static final int UNKNOWN = 2;

  private final Config config;
  private final Tensors tensors;
  private final int width;
  private final int heads;
  private final int inner;
  private final int vocabulary;
  private final int decoderLayers;

  T5(Config config, Tensors tensors) {
    T5Variants.check(config);
    T5Variants.check(config, tensors);
    this.config = config;
    this.tensors = tensors;
    this.width = config.size("d_model");
    this.heads = config.size("num_heads");
    this.inner = heads * config.size("d_kv");
    this.vocabulary = config.size("vocab_size");
    this.decoderLayers = config.integer("num_decoder_layers", config.size("num_layers"));
  }

  @Override
  public Manifest.TokenizerFiles tokenizer() {
    return new Manifest.TokenizerFiles("sentencepiece", Map.of("model", "spiece.model"));
  }

  @Override
  public Manifest.Tokens tokens() {
    int pad = config.integer("pad_token_id", 0);
    return new Manifest.Tokens(
        config.integer("decoder_start_token_id", pad),
        config.integer("eos_token_id", 1),
        pad,
        vocabulary,
        List.of(pad, UNKNOWN),
        config.integer("n_positions", 512));
  }

  @Override
  public String prompt() {
    return PROMPT;
  }

  @Override
  public void writeEncoder(Graph graph, Matrices matrices) {
    String ids = graph.input(Ports.SOURCE_IDS, INT64, "S", "T");
    String mask = graph.input(Ports.SOURCE_MASK, FLOAT, "S", "T");
    Stack stack = new Stack(graph, matrices, mask, "encoder");
    Attention attention = stack.attention;
    String positions = graph.unsqueeze(graph.range(graph.size(ids, 1)), 0); // [1, T]
    String bias =
        graph.op("Add", stack.positionBias(positions, positions, true), attention.bias(mask, 1, 2));

    String x = stack.embed(ids); // [R, width]
    if (tensors instanceof AdaptedTensors adapted) {
      String marks = graph.input(Ports.HINT_MARKS, INT64, "S", "T");
      x = graph.op("Add", x, stack.embedMarks(marks, adapted.adapter().hintFormat()));
    }
    for (int layer = 0; layer < config.size("num_layers"); layer++) {
      String block = "encoder.block." + layer + ".layer.";
      String self = block + "0.SelfAttention.";
      String normed = stack.norm(x, block + "0.layer_norm");
      String keys = attention.split(stack.project(normed, self + "k"));
      String values = attention.split(stack.project(normed, self + "v"));
      String queries = stack.project(normed, self + "q");
      x = stack.addContext(x, self, attention.attend(queries, keys, values, bias));
      x = stack.addFeedForward(x, block + "1.");
    }
    String encoded = stack.norm(x, "encoder.final_layer_norm");
    for (int layer = 0; layer < decoderLayers; layer++) {
      String cross = "decoder.block." + layer + ".layer.1.EncDecAttention.";
      stack.memory.remember(
          layer, stack.project(encoded, cross + "k"), stack.project(encoded, cross + "v"));
    }
  }

  @Override
  public void writeDecoder(Graph graph, Matrices matrices) {
    String tokens = graph.input(Ports.TOKENS, INT64, "S", "Q");
    String positions = graph.input(Ports.POSITIONS, INT64, "S", "Q");
    String slotPositions = graph.input(Ports.SLOT_POSITIONS, INT64, "S", "C");
    String visible = graph.input(Ports.VISIBLE, FLOAT, "S", "Q", "C");
    String mask = graph.input(Ports.SOURCE_MASK, FLOAT, "S", "T");
    String writes = graph.input(Ports.WRITES, INT64, "R", heads, 3);
    Stack stack = new Stack(graph, matrices, Attention.used(graph, visible), "decoder");
    Attention attention = stack.attention;
    String selfBias =
        graph.op(
            "Add", stack.positionBias(positions, slotPositions, false), attention.bias(visible, 1));
    String sourceBias = attention.bias(mask, 1, 2);

    String x = stack.embed(tokens); // [R, width]
    for (int layer = 0; layer < decoderLayers; layer++) {
      String block = "decoder.block." + layer + ".layer.";
      String self = block + "0.SelfAttention.";
      String normed = stack.norm(x, block + "0.layer_norm");
      String keys = attention.cached("keys_" + layer, stack.project(normed, self + "k"), writes);
      String values =
          attention.cached("values_" + layer, stack.project(normed, self + "v"), writes);
      String queries = stack.project(normed, self + "q");
      x = stack.addContext(x, self, attention.attend(queries, keys, values, selfBias));

      String cross = block + "1.EncDecAttention.";
      queries = stack.project(stack.norm(x, block + "1.layer_norm"), cross + "q");
      x = stack.addContext(x, cross, attention.attend(queries, stack.memory, layer, sourceBias));
      x = stack.addFeedForward(x, block + "2.");
    }
    x = stack.norm(x, "decoder.final_layer_norm");
    if (config.flag("scale_decoder_outputs", config.flag("tie_word_embeddings", true))) {
      x = graph.op("Mul", x, graph.scalar((float) Math.pow(width, -0.5)));
    }
    String head = tensors.contains(HEAD) ? HEAD : EMBEDDINGS;
    attention.finish(matrices.multiply(x, head, width, vocabulary, true), vocabulary);
  }

  /**
   * The bucket of a key at some offset from its query: exact when near, logarithmic when far. An
   * encoder gives half its buckets to each direction; a decoder never looks ahead.
   */
  public static int bucket(int offset, boolean bothWays, int buckets, int maxDistance) {
    int oneWay = bothWays ? buckets / 2 : buckets;
    int first = bothWays && offset > 0 ? oneWay : 0;
    int distance = bothWays ? Math.abs(offset) : Math.max(-offset, 0);
    int exact = oneWay / 2;
    if (distance < exact) {
      return first + distance;
    }
    double share = Math.log((double) distance / exact) / Math.log((double) maxDistance / exact);
    return first + Math.min(exact + (int) (share * (oneWay - exact) + 1e-9), oneWay - 1);
  }

  /** The blocks that the encoder and the decoder have in common. */
  private final class Stack {
    private final Graph graph;
    private final Matrices matrices;
    private final String side;
    private final Attention attention;
    private final Memory memory;

    Stack(Graph graph, Matrices matrices, String used, String side) {
      this.graph = graph;
      this.matrices = matrices;
      this.side = side;
      this.attention = new Attention(graph, used, heads, inner / heads, 1);
      this.memory = matrices.memory(attention);
    }

    String embed(String ids) {
      String flat = attention.pack(graph.reshape(ids, -1));
      return matrices.embed(flat, EMBEDDINGS, vocabulary, width);
    }

    String embedMarks(String marks, int hintFormat) {
      int count = Adapter.markCount(hintFormat);
      float[] vectors = tensors.read(Adapter.MARKS, count, width);
      String flat = attention.pack(graph.reshape(marks, -1));
      return graph.op("Gather", graph.floats(vectors, count, width), flat);
    }

    String norm(String x, String name) {
      return graph.op(
          "SimplifiedLayerNormalization",
          Map.of("axis", -1, "epsilon", config.real("layer_norm_epsilon", 1e-6)),
          x,
          graph.floats(tensors.read(name + ".weight", width), width));
    }

    String project(String x, String name) {
      return matrices.multiply(x, name + ".weight", width, inner, false);
    }

    String addContext(String x, String block, String context) {
      return graph.op(
          "Add", x, matrices.multiply(context, block + "o.weight", inner, width, false));
    }

    String addFeedForward(String x, String block) {
      int hidden = config.size("d_ff");
      String normed = norm(x, block + "layer_norm");
      String dense = block + "DenseReluDense.";
      String activated =
          switch (config.text("feed_forward_proj", "relu")) {
            case "relu" ->
                graph.op(
                    "Relu", matrices.multiply(normed, dense + "wi.weight", width, hidden, false));
            case "gated-gelu" ->
                graph.op(
                    "Mul",
                    graph.op(
                        Graph.CONTRIB + "FastGelu",
                        matrices.multiply(normed, dense + "wi_0.weight", width, hidden, false)),
                    matrices.multiply(normed, dense + "wi_1.weight", width, hidden, false));
            default -> throw config.unsupported("feed_forward_proj", "relu and gated-gelu");
          };
      return graph.op(
          "Add", x, matrices.multiply(activated, dense + "wo.weight", hidden, width, true));
    }

    /** Positions [S, Q] and [S, K] to a bias on the scores, [S, heads, Q, K]. */
    String positionBias(String queries, String keys, boolean bothWays) {
      int buckets = config.integer("relative_attention_num_buckets", 32);
      int reach = config.integer("relative_attention_max_distance", 128);
      String name = side + ".block.0.layer.0.SelfAttention.relative_attention_bias.weight";
      float[] byBucket = tensors.read(name, buckets, heads);
      float[] byOffset = new float[(2 * reach + 1) * heads];
      for (int offset = -reach; offset <= reach; offset++) {
        int bucket = bucket(offset, bothWays, buckets, reach);
        System.arraycopy(byBucket, bucket * heads, byOffset, (offset + reach) * heads, heads);
      }
      String offsets =
          graph.op(
              "Sub",
              graph.op("Unsqueeze", keys, graph.indices(1)),
              graph.op("Unsqueeze", queries, graph.indices(2)));
      String near = graph.op("Clip", offsets, graph.index(-reach), graph.index(reach));
      String bias =
          graph.op(
              "Gather",
              graph.floats(byOffset, 2L * reach + 1, heads),
              graph.op("Add", near, graph.index(reach))); // [S, Q, K, heads]
      return graph.op("Transpose", Map.of("perm", List.of(0, 3, 1, 2)), bias);
    }
  }
}
