package dev.llano.training.internal.config;

import dev.llano.Precision;
import dev.llano.internal.store.ModelStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A config that has an {@code adapter} section, checked.
 *
 * @param model the hub name of a model that has a shipped adapter
 * @param checkpoint the folder of a T5 checkpoint that takes its place, or null
 * @param earlier the folder of a run whose adapter replaces {@code start}, or null
 * @param precision of the model folder that is written
 * @param identity the settings that a resumed run must share with the one it continues
 */
public record AdapterConfig(
    int seed,
    String model,
    @Nullable Path checkpoint,
    Start start,
    @Nullable Path earlier,
    Precision precision,
    Data data,
    LevelConfig levels,
    UpdateConfig updates,
    RunConfig run,
    Map<String, String> identity) {

  /** The weights that training starts from. */
  public enum Start {
    /** The adapter that Llano ships. */
    SHIPPED,
    /** The base model alone. */
    BASE
  }

  /**
   * Which pairs are trained on.
   *
   * @param pairs the most that are drawn from the corpus
   * @param shares the percentage drawn from the files whose names start with each key
   * @param maxLength the most words on either side
   * @param minCoverage the least share of each side's content words that the other accounts for
   * @param minLengthRatio the fewest English words for each Spanish one
   * @param inLexicon whether the lexicon was learnt from this corpus
   * @param documents files whose pairs come in whole documents, and so teach the use of context
   * @param documentPairs the most that are drawn from those
   * @param rewrites files of English and the same at other levels, which teach those levels
   * @param rewritePairs the most that are drawn from those
   * @param edits files of sound and unsound changes to English, which teach proofreading
   * @param editPairs the most that are drawn from those
   */
  public record Data(
      CorpusSource corpus,
      int pairs,
      Map<String, Double> shares,
      int maxLength,
      double minCoverage,
      double minLengthRatio,
      boolean inLexicon,
      CorpusSource documents,
      int documentPairs,
      CorpusSource rewrites,
      int rewritePairs,
      CorpusSource edits,
      int editPairs,
      CorpusSource validation,
      int heldOut) {}

  /** Whether a YAML file asks for an adapter. */
  public static boolean isIn(Path file) {
    return !new Settings(file).keysIn("adapter").isEmpty();
  }

  /** Reads a YAML file. A corpus given here replaces the file's. */
  public static AdapterConfig read(Path file, @Nullable CorpusSource corpus) {
    Settings settings = new Settings(file);
    int seed = settings.integer("seed", 1, 0);
    String model = settings.text("adapter.model", ModelStore.BASE_MODEL);
    Path checkpoint = settings.path("adapter.checkpoint");
    Start start = settings.choice("adapter.start", checkpoint == null ? Start.SHIPPED : Start.BASE);
    Path earlier = settings.path("start.from");
    Precision precision = settings.choice("adapter.precision", Precision.INT8);
    Data data = data(settings, corpus);
    LevelConfig levels = LevelConfig.read(settings);
    UpdateConfig updates = UpdateConfig.read(settings);
    RunConfig run = RunConfig.read(settings);
    settings.require(
        !data.corpus().isEmpty() || !data.documents().isEmpty(),
        "no corpus is given. Pass --corpus, or set data.corpus, or data.source and data.target");
    settings.require(
        model.equals(ModelStore.BASE_MODEL)
            || (model.equals(ModelStore.LARGE_MODEL) && checkpoint == null),
        "adapter.model must be %s or %s. For any other, give adapter.checkpoint alone"
            .formatted(ModelStore.BASE_MODEL, ModelStore.LARGE_MODEL));
    settings.require(
        checkpoint == null || start == Start.BASE,
        "a shipped adapter fits only its own model, so adapter.checkpoint needs"
            + " adapter.start: base");
    settings.require(
        levels.control() != LevelConfig.Control.DECODERS,
        "an adapter has one decoder, so levels.control must be none or tags");
    settings.require(
        levels.control() != LevelConfig.Control.TAGS || data.rewrites().isEmpty(),
        "levels are learnt from data.rewrites or by levels.control: tags, not both");
    settings.require(
        updates.optimizer() != UpdateConfig.Method.MUON,
        "an adapter has no full matrices for Muon, so training.optimizer must be adam or sgd");

    Map<String, String> identity = new TreeMap<>(settings.finish());
    identity.keySet().removeIf(key -> key.startsWith("run.") || key.equals("training.steps"));
    identity.put("run.processes", Integer.toString(run.processes()));
    identity.put("data.corpus", data.corpus().describe());
    identity.put("data.documents", data.documents().describe());
    identity.put("data.rewrites", data.rewrites().describe());
    identity.put("data.edits", data.edits().describe());
    identity.put("data.shares", data.shares().toString());
    identity.put("validation.corpus", data.validation().describe());
    identity.put("adapter.checkpoint", checkpoint == null ? "" : "" + checkpoint.getFileName());
    identity.put("start.from", earlier == null ? "" : "" + earlier.getFileName());
    return new AdapterConfig(
        seed, model, checkpoint, start, earlier, precision, data, levels, updates, run, identity);
  }

  private static Data data(Settings settings, @Nullable CorpusSource corpus) {
    CorpusSource configured = CorpusSource.read(settings, "data");
    Map<String, Double> shares = new TreeMap<>();
    for (String name : settings.keysIn("data.shares")) {
      shares.put(name, settings.number("data.shares." + name, 0, 0, 100));
    }
    settings.require(
        shares.values().stream().mapToDouble(share -> share).sum() < 100 + 1e-6,
        "data.shares add up to more than 100");
    return new Data(
        corpus == null ? configured : corpus,
        settings.integer("data.pairs", 50_000, 1, 1_000_000),
        shares,
        settings.integer("data.max_length", 60, 1, 100),
        settings.number("data.min_coverage", 0, 0, 1),
        settings.number("data.min_length_ratio", 0, 0, 1),
        settings.flag("data.in_lexicon", false),
        files(settings, "data.documents"),
        settings.integer("data.document_pairs", 50_000, 1, 1_000_000),
        files(settings, "data.rewrites"),
        settings.integer("data.rewrite_pairs", 50_000, 1, 1_000_000),
        files(settings, "data.edits"),
        settings.integer("data.edit_pairs", 50_000, 1, 1_000_000),
        CorpusSource.read(settings, "validation"),
        settings.integer("validation.held_out", 200, 1, 100_000));
  }

  private static CorpusSource files(Settings settings, String key) {
    return new CorpusSource(settings.paths(key), List.of(), List.of());
  }
}
