package dev.llano.internal.store;

import com.google.common.collect.ImmutableList;
import dev.llano.LlanoException;
import dev.llano.inference.internal.importer.Adapter;
import java.io.IOException;
import java.util.Map;

/**
 * A checkpoint that is fixed to one revision and to known contents.
 *
 * @param sha256 the SHA-256 of each file, by name
 * @param tuning what is merged into it
 */
record PinnedModel(HubName name, Map<String, String> sha256, Tuning tuning) {
  private static final String TOKENIZER =
      "d60acb128cf7b7f2536e8f38a5b18a05535c9e14c7a355904270e15b0945ea86";

  /** The models that have an adapter in this jar, the best first. */
  static final ImmutableList<PinnedModel> SHIPPED =
      ImmutableList.of(
          new PinnedModel(
              new HubName(ModelStore.LARGE_MODEL, "0613663d0d48ea86ba8cb3d7a44f0f65dc596a2a"),
              Map.of(
                  "config.json", "bfa5beeb5a4630a97f043f071b9b5d858c842604cff5db874680f33b56090c8c",
                  "spiece.model", TOKENIZER,
                  "model.safetensors",
                      "a9dd06ce490f139af36e9eb77dd3758b4fd07a08a73d5a1abe5ff2591e2d388e"),
              new ShippedAdapter("flan-t5-large.safetensors", "ba47b97183da")),
          new PinnedModel(
              new HubName(ModelStore.BASE_MODEL, "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2"),
              Map.of(
                  "config.json", "7c1853dbfa0e4aac093eb109a358b6ab25fe86b7c15185a91322f0ed26f0f940",
                  "spiece.model", TOKENIZER,
                  "model.safetensors",
                      "1dfb70afdcedceb9f9fae2f9b68e004ad934361fb35b9b2bd50b45ea90790fc8"),
              new ShippedAdapter("flan-t5-base.safetensors", "083d03ff6f93")));

  /** An adapter, read only when a folder is built. Another version rebuilds the cached folder. */
  interface Tuning {
    String version();

    Adapter read() throws IOException;
  }

  /** Reads the adapter, having checked that it was trained on these weights. */
  Adapter adapter() throws IOException {
    Adapter adapter = tuning.read();
    if (!sha256.containsValue(adapter.base())) {
      throw new LlanoException(
          "The adapter was trained on weights with SHA-256 %s, which are not those of %s."
              .formatted(adapter.base(), name));
    }
    return adapter;
  }

  /** Whether a name means this model: its repository alone, or with this revision. */
  boolean isNamed(String model) {
    return model.equalsIgnoreCase(name.repository()) || model.equalsIgnoreCase(name.toString());
  }
}
