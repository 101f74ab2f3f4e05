package dev.llano.training.internal.config;

import dev.llano.LlanoException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A whole config, checked. Keys that are left out take the paper's values.
 *
 * @param identity the settings that a resumed run must share with the one it continues
 */
public record TrainingConfig(
    int seed,
    DataConfig data,
    LevelConfig levels,
    ModelConfig model,
    StartConfig start,
    UpdateConfig updates,
    RunConfig run,
    Map<String, String> identity) {

  /** Reads a YAML file. A corpus given here replaces the file's. */
  public static TrainingConfig read(Path file, @Nullable CorpusSource corpus) {
    Settings settings = new Settings(file);
    if (!settings.keysIn("study").isEmpty()) {
      throw new LlanoException(file + " is a study of several models. Run it with llano reproduce");
    }
    return read(settings, corpus);
  }

  static TrainingConfig read(Settings settings, @Nullable CorpusSource corpus) {
    int seed = settings.integer("seed", 1, 0);
    DataConfig data = DataConfig.read(settings, corpus);
    LevelConfig levels = LevelConfig.read(settings);
    ModelConfig model = ModelConfig.read(settings);
    StartConfig start = StartConfig.read(settings);
    UpdateConfig updates = UpdateConfig.read(settings);
    RunConfig run = RunConfig.read(settings);
    settings.require(
        !data.corpus().isEmpty(),
        "no corpus is given. Pass --corpus, or set data.corpus, or data.source and data.target");

    Map<String, String> identity = new TreeMap<>(settings.finish());
    identity.keySet().removeIf(key -> key.startsWith("run.") || key.equals("training.steps"));
    identity.put("run.processes", Integer.toString(run.processes()));
    identity.put("data.corpus", data.corpus().describe());
    identity.put("validation.corpus", data.validation().describe());
    identity.put("subwords.codes", data.codes() == null ? "" : "" + data.codes().getFileName());
    identity.put("start.from", start.from() == null ? "" : "" + start.from().getFileName());
    return new TrainingConfig(seed, data, levels, model, start, updates, run, identity);
  }

  /** Returns this config as if {@code start.from} named a folder. */
  public TrainingConfig startingFrom(Path folder) {
    Map<String, String> changed = new TreeMap<>(identity);
    changed.put("start.from", "" + folder.getFileName());
    StartConfig from = new StartConfig(start.priors(), folder);
    return new TrainingConfig(seed, data, levels, model, from, updates, run, changed);
  }
}
