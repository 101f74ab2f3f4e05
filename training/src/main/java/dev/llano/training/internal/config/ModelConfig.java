package dev.llano.training.internal.config;

/** The {@code model} section. */
public record ModelConfig(
    int width,
    int layers,
    boolean bidirectional,
    boolean tiedEmbeddings,
    boolean lexicalShortcut,
    double dropout,
    double labelSmoothing) {
  static ModelConfig read(Settings settings) {
    ModelConfig config =
        new ModelConfig(
            settings.integer("model.width", 500, 2, 4096),
            settings.integer("model.layers", 2, 1, 16),
            settings.flag("model.bidirectional", false),
            settings.flag("model.tied_embeddings", false),
            settings.flag("model.lexical_shortcut", false),
            settings.number("model.dropout", 0.3, 0, 0.9),
            settings.number("model.label_smoothing", 0, 0, 0.9));
    settings.require(
        !config.bidirectional || config.width % 2 == 0,
        "model.width must be even, as model.bidirectional gives half to each direction");
    return config;
  }
}
