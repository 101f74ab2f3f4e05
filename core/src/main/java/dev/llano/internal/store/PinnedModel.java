package dev.llano.internal.store;

import java.util.Map;

/**
 * A checkpoint that is fixed to one revision and to known contents.
 *
 * @param sha256 the SHA-256 of each file, by name
 */
record PinnedModel(HubName name, Map<String, String> sha256) {
  static final PinnedModel DEFAULT =
      new PinnedModel(
          new HubName(ModelStore.DEFAULT_MODEL, "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2"),
          Map.of(
              "config.json", "7c1853dbfa0e4aac093eb109a358b6ab25fe86b7c15185a91322f0ed26f0f940",
              "spiece.model", "d60acb128cf7b7f2536e8f38a5b18a05535c9e14c7a355904270e15b0945ea86",
              "model.safetensors",
                  "1dfb70afdcedceb9f9fae2f9b68e004ad934361fb35b9b2bd50b45ea90790fc8"));

  /** Whether a name means this model: its repository alone, or with this revision. */
  boolean isNamed(String model) {
    return model.equalsIgnoreCase(name.repository()) || model.equalsIgnoreCase(name.toString());
  }
}
