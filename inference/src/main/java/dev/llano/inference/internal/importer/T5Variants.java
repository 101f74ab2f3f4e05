package dev.llano.inference.internal.importer;

import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelException.Problem;
import java.util.List;

/** Refuses checkpoints that call themselves T5, and that {@link T5} would turn into nonsense. */
final class T5Variants {
  private T5Variants() {}

  /** Checks what the config alone can tell, before any weights are fetched. */
  static void check(Config config) {
    requireId(config, "pad_token_id", 0);
    requireId(config, "eos_token_id", 1);
    requireId(config, "decoder_start_token_id", 0);
    String activation =
        switch (config.text("feed_forward_proj", "relu")) {
          case "relu" -> "relu";
          case "gated-gelu" -> "gelu";
          default -> throw config.unsupported("feed_forward_proj", "relu and gated-gelu");
        };
    // In Transformers this setting overrules that one. The forms of GELU barely differ.
    if (!config.text("dense_act_fn", activation).startsWith(activation)) {
      throw config.unsupported("dense_act_fn", "the activation of feed_forward_proj");
    }
  }

  static void check(Config config, Tensors tensors) {
    if (!config.flag("tie_word_embeddings", true) && !tensors.contains(T5.HEAD)) {
      throw new ModelException(
          Problem.CORRUPT,
          "%s does not tie the embeddings, but the weights have no tensor %s. Save the model as a T5ForConditionalGeneration."
              .formatted(config.file(), T5.HEAD));
    }
    for (String side : List.of("encoder", "decoder")) {
      if (tensors.contains(
          side + ".block.1.layer.0.SelfAttention.relative_attention_bias.weight")) {
        throw new ModelException(
            Problem.UNSUPPORTED,
            "The model of %s has a position bias in each layer, as umT5 has. Llano runs only T5 with one for all."
                .formatted(config.file()));
      }
    }
  }

  private static void requireId(Config config, String key, int usual) {
    if (config.integer(key, usual) != usual) {
      throw config.unsupported(
          key,
          "T5 models where it is %s; MADLAD-400 and its like have other special tokens and prompts"
              .formatted(usual));
    }
  }
}
