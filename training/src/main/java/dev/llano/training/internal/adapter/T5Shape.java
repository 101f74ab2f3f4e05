package dev.llano.training.internal.adapter;

import dev.llano.LlanoException;
import dev.llano.inference.internal.importer.Config;
import java.util.ArrayList;
import java.util.List;

/** The sizes of a T5 1.1 checkpoint, and the names of its weights. */
public record T5Shape(
    int width,
    int heads,
    int inner,
    int hidden,
    int vocabulary,
    int encoderLayers,
    int decoderLayers,
    int buckets,
    int reach,
    double epsilon,
    int start,
    int end) {

  static final String EMBEDDINGS = "shared.weight";
  static final String HEAD = "lm_head.weight";

  /** A linear layer, whose weight is [out, in]. */
  record Layer(String weight, int out, int in) {}

  /** Reads a checkpoint's config, and refuses any other architecture. */
  public static T5Shape of(Config config) {
    if (!config.text("model_type", "").equals("t5")
        || !config.text("feed_forward_proj", "").equals("gated-gelu")
        || config.flag("scale_decoder_outputs", config.flag("tie_word_embeddings", true))) {
      throw new LlanoException(
          config.file() + " is not of a T5 1.1 or Flan-T5 model, which alone can be adapted");
    }
    return new T5Shape(
        config.size("d_model"),
        config.size("num_heads"),
        config.size("num_heads") * config.size("d_kv"),
        config.size("d_ff"),
        config.size("vocab_size"),
        config.size("num_layers"),
        config.integer("num_decoder_layers", config.size("num_layers")),
        config.integer("relative_attention_num_buckets", 32),
        config.integer("relative_attention_max_distance", 128),
        config.real("layer_norm_epsilon", 1e-6),
        config.integer("decoder_start_token_id", 0),
        config.integer("eos_token_id", 1));
  }

  /** Returns the start of the names in one part of one layer of the encoder or the decoder. */
  static String part(String side, int layer, int part) {
    return side + ".block." + layer + ".layer." + part + ".";
  }

  /** Returns every linear layer but the head. */
  List<Layer> layers() {
    List<Layer> layers = new ArrayList<>();
    for (int layer = 0; layer < encoderLayers; layer++) {
      addAttention(layers, part("encoder", layer, 0) + "SelfAttention.");
      addFeedForward(layers, part("encoder", layer, 1) + "DenseReluDense.");
    }
    for (int layer = 0; layer < decoderLayers; layer++) {
      addAttention(layers, part("decoder", layer, 0) + "SelfAttention.");
      addAttention(layers, part("decoder", layer, 1) + "EncDecAttention.");
      addFeedForward(layers, part("decoder", layer, 2) + "DenseReluDense.");
    }
    return layers;
  }

  /** Returns the name of every norm's weight. */
  List<String> norms() {
    List<String> norms = new ArrayList<>();
    for (String side : List.of("encoder", "decoder")) {
      boolean encoder = side.equals("encoder");
      for (int layer = 0; layer < (encoder ? encoderLayers : decoderLayers); layer++) {
        for (int part = 0; part < (encoder ? 2 : 3); part++) {
          norms.add(part(side, layer, part) + "layer_norm.weight");
        }
      }
      norms.add(side + ".final_layer_norm.weight");
    }
    return norms;
  }

  static String positions(String side) {
    return part(side, 0, 0) + "SelfAttention.relative_attention_bias.weight";
  }

  private void addAttention(List<Layer> layers, String block) {
    List.of("q", "k", "v")
        .forEach(name -> layers.add(new Layer(block + name + ".weight", inner, width)));
    layers.add(new Layer(block + "o.weight", width, inner));
  }

  private void addFeedForward(List<Layer> layers, String block) {
    layers.add(new Layer(block + "wi_0.weight", hidden, width));
    layers.add(new Layer(block + "wi_1.weight", hidden, width));
    layers.add(new Layer(block + "wo.weight", width, hidden));
  }
}
