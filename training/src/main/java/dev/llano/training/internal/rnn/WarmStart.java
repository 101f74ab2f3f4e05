package dev.llano.training.internal.rnn;

import static java.util.Objects.requireNonNull;

import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.bpe.BpeTokenizer;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.training.internal.config.DataConfig;
import dev.llano.training.internal.config.LevelConfig.Control;
import dev.llano.training.internal.data.LevelCoding;
import dev.llano.training.internal.data.Preparation;
import dev.llano.training.internal.loop.EarlierRun;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.Parameters.Parameter;
import dev.llano.training.internal.tensor.Scope;
import dev.llano.training.internal.tensor.Tensor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives a new model the subwords and weights of an earlier one, whose levels may differ. Each tag
 * and each decoder starts as the earlier model's for the nearest level.
 */
public final class WarmStart {
  private static final List<String> SHARED =
      List.of(
          DataConfig.SOURCE_LANGUAGE,
          "model.width",
          "model.layers",
          "model.bidirectional",
          "model.tied_embeddings",
          "model.lexical_shortcut");

  private final EarlierRun run;
  private final BpeTokenizer tokenizer;
  private final LevelCoding earlierCoding;

  /**
   * Opens an earlier run, whose model must have the language and shape that these settings give.
   */
  public WarmStart(Path folder, Map<String, String> settings) throws IOException {
    run = EarlierRun.open(folder);
    checkFit(folder, run.settings(), settings);
    Manifest manifest = ModelFolder.open(folder).manifest();
    tokenizer = BpeTokenizer.read(folder.resolve(Preparation.TOKENIZER));
    earlierCoding = coding(manifest, tokenizer);
  }

  /** Refuses settings whose model could not take the weights of the run in a folder. */
  public static void checkFit(
      Path folder, Map<String, String> earlier, Map<String, String> settings) {
    for (String key : SHARED) {
      String before = earlier.get(key);
      if (before == null || !before.equals(settings.get(key))) {
        throw new LlanoException(
            "Cannot start from %s: its %s is %s, and this config's is %s"
                .formatted(folder, key, before == null ? "not set" : before, settings.get(key)));
      }
    }
  }

  public BpeTokenizer tokenizer() {
    return tokenizer;
  }

  /** Overwrites a model's weights. Tags stay random if the earlier model had none. */
  public void apply(Backend backend, RecurrentModel model, LevelCoding coding) throws IOException {
    RecurrentModel.Size size = RecurrentModel.Size.of(tokenizer, earlierCoding);
    try (Scope scope = new Scope();
        RecurrentModel earlier = new RecurrentModel(backend, model.config, size, 0)) {
      run.readWeights(earlier.parameters().values());
      Map<String, Tensor> weights = new HashMap<>();
      earlier.parameters().all().forEach(weight -> weights.put(weight.name(), weight.value()));
      Parameter table = model.encoder.embedding.table();
      for (Parameter weight : model.parameters().all()) {
        if (!weight.equals(table)) {
          weight.value().set(requireNonNull(weights.get(earlierName(weight.name(), coding))));
        }
      }
      copyEmbeddings(earlier.encoder.embedding.table().value(), table.value(), coding);
    }
  }

  private static LevelCoding coding(Manifest manifest, BpeTokenizer tokenizer) {
    List<Level> levels = manifest.levels().keySet().stream().map(Level::valueOf).sorted().toList();
    boolean tagged = manifest.levels().values().stream().anyMatch(way -> !way.tags().isEmpty());
    Control control = tagged ? Control.TAGS : levels.size() > 1 ? Control.DECODERS : Control.NONE;
    return new LevelCoding(control, levels, tokenizer.size(), BpeTokenizer.END);
  }

  private String earlierName(String name, LevelCoding coding) {
    for (Level level : coding.levels()) {
      String prefix = RecurrentModel.decoderName(coding.decoder(level)) + ".";
      if (name.startsWith(prefix)) {
        String earlier = RecurrentModel.decoderName(earlierCoding.decoder(nearest(level)));
        return earlier + "." + name.substring(prefix.length());
      }
    }
    return name;
  }

  private void copyEmbeddings(Tensor from, Tensor to, LevelCoding coding) {
    to.rows(0, tokenizer.size()).set(from.rows(0, tokenizer.size()));
    if (coding.control() == Control.TAGS && earlierCoding.control() == Control.TAGS) {
      for (Level level : coding.levels()) {
        int earlierTag = earlierCoding.tags(nearest(level)).get(0);
        to.rows(coding.tags(level).get(0), 1).set(from.rows(earlierTag, 1));
      }
    }
  }

  private Level nearest(Level level) {
    List<Level> all = List.of(Level.values());
    return Collections.min(
        earlierCoding.levels(),
        Comparator.comparingInt(other -> Math.abs(all.indexOf(other) - all.indexOf(level))));
  }
}
