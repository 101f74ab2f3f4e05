package dev.llano.training.internal.config;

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
}
