package dev.llano.training;

import dev.llano.LlanoException;
import dev.llano.bpe.SentencePiece;
import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.importer.Adapter;
import dev.llano.inference.internal.importer.CheckpointFiles;
import dev.llano.inference.internal.importer.CheckpointImporter;
import dev.llano.inference.internal.importer.Config;
import dev.llano.inference.internal.importer.T5;
import dev.llano.inference.internal.importer.Tensors;
import dev.llano.inference.internal.importer.WeightType;
import dev.llano.inference.internal.model.Checksum;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.internal.assist.SourceReader;
import dev.llano.internal.engine.Folding;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.store.ModelStore;
import dev.llano.internal.store.Progress;
import dev.llano.internal.store.ShippedAdapter;
import dev.llano.training.internal.adapter.AdapterCorpus;
import dev.llano.training.internal.adapter.AdapterModel;
import dev.llano.training.internal.adapter.PairReader;
import dev.llano.training.internal.adapter.T5Shape;
import dev.llano.training.internal.config.AdapterConfig;
import dev.llano.training.internal.data.LevelCoding;
import dev.llano.training.internal.loop.History;
import dev.llano.training.internal.loop.RunFolder;
import dev.llano.training.internal.loop.TrainingLoop;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Puts a corpus, a pretrained T5 and the loop together, for one process of an adapter's run. */
record AdapterRun(String name, AdapterConfig config, Sitting sitting) {
  private static final String HINT_FORMAT = "hint format";

  TrainingResult train(@Nullable ToDoubleFunction<String> scorer) throws IOException {
    RunFolder folder = sitting.folder();
    // A run keeps the hints that it began with. The first format was not recorded.
    int hintFormat =
        sitting.resume() && folder.hasCheckpoint()
            ? Integer.parseInt(folder.storedSettings().getOrDefault(HINT_FORMAT, "1"))
            : Adapter.HINT_FORMAT;
    Adapter.checkHintFormat(folder.path(), hintFormat);
    Map<String, String> identity = new TreeMap<>(config.identity());
    identity.put(HINT_FORMAT, Integer.toString(hintFormat));
    try {
      return sitting.run(
          config.run(),
          config.updates(),
          identity,
          site -> train(site, hintFormat, scorer == null ? config.levels().difficulty() : scorer));
    } catch (ModelException e) {
      throw new LlanoException(String.valueOf(e.getMessage()), e);
    }
  }

  private TrainingResult train(
      TrainingLoop.Site site, int hintFormat, ToDoubleFunction<String> scorer) throws IOException {
    Path checkpoint = checkpoint();
    T5Shape shape = T5Shape.of(Config.read(checkpoint.resolve(CheckpointFiles.CONFIG)));
    try (Tokenizer tokenizer = SentencePiece.load(checkpoint.resolve("spiece.model"));
        Tensors weights = CheckpointFiles.openWeights(checkpoint)) {
      // Tags take T5's sentinel ids, which lie past the tokenizer's.
      LevelCoding coding = new LevelCoding(config.levels(), tokenizer.size(), shape.end());
      if (coding.sourceIds() > shape.vocabulary()) {
        throw new LlanoException(checkpoint + " has no spare ids for the levels' tags");
      }
      SourceReader reader =
          new SourceReader(
              Lexicon.shipped(), tokenizer, Folding.of(tokenizer), T5.PROMPT, hintFormat);
      AdapterCorpus corpus =
          AdapterCorpus.draw(config, new PairReader(reader, shape, config.data()), coding, scorer);
      sitting.onNote(
          "%d pairs for training and %d for validation; left out: %s"
              .formatted(corpus.training().size(), corpus.validation().size(), corpus.dropped()));

      AdapterModel model =
          new AdapterModel(site.backend(), shape, weights, hintFormat, config.seed());
      String base = checksum(checkpoint);
      Optional<Adapter> start = start(base);
      start.ifPresent(model::startFrom);
      Map<String, String> rewriteTags = new HashMap<>(corpus.rewriteTags());
      start.ifPresent(adapter -> rewriteTags.putAll(adapter.rewriteTags()));
      boolean proofreads = corpus.hasEdits() || start.filter(Adapter::proofreads).isPresent();
      sitting.onNote(Sitting.describe(model.parameters().count(), site.backend()));
      TrainingLoop.Task task =
          new TrainingLoop.Task(
              model,
              corpus.training(),
              corpus.validation(),
              coding.decoders(),
              to ->
                  export(
                      checkpoint,
                      new Adapter(
                          base,
                          hintFormat,
                          tags(coding),
                          rewriteTags,
                          proofreads,
                          model.matrices()),
                      to));
      History history =
          new TrainingLoop(task, site, config.updates(), config.run()).run(config.seed());
      return sitting.result(history, corpus.dropped());
    }
  }

  private Optional<Adapter> start(String base) throws IOException {
    if (config.earlier() != null) {
      return Optional.of(earlierAdapter(config.earlier(), base));
    }
    return config.start() == AdapterConfig.Start.SHIPPED
        ? Optional.of(store().shippedAdapter(config.model()))
        : Optional.empty();
  }

  private static Adapter earlierAdapter(Path folder, String base) throws IOException {
    Path file = folder.resolve(Adapter.FILE);
    if (!Files.isRegularFile(file)) {
      throw new LlanoException(
          "Cannot start from %s: there is no %s. Name the output folder of an adapter's run"
              .formatted(folder, file));
    }
    Adapter adapter = Adapter.read(file);
    if (!adapter.base().equals(base)) {
      throw new LlanoException(file + " was trained on other weights than this run's checkpoint");
    }
    return adapter;
  }

  private static ModelStore store() {
    return new ModelStore(null, false, Progress.NONE);
  }

  private Path checkpoint() {
    Path given = config.checkpoint();
    if (given == null) {
      sitting.onNote("Loading " + config.model() + "; the first time, it is downloaded");
      return store().pinnedCheckpoint(config.model());
    }
    if (!Files.isRegularFile(given.resolve(CheckpointFiles.CONFIG))) {
      throw new LlanoException(
          "adapter.checkpoint must be a folder that Transformers saved, but %s has no %s"
              .formatted(given, CheckpointFiles.CONFIG));
    }
    return given;
  }

  private void export(Path checkpoint, Adapter adapter, Path to) throws IOException {
    WeightType weights = WeightType.valueOf(config.precision().name());
    new CheckpointImporter(name, "", weights, ShippedAdapter.FEATURES)
        .write(checkpoint, adapter, to);
    try (OutputStream out = Files.newOutputStream(to.resolve(Adapter.FILE))) {
      adapter.write(out);
    }
  }

  private static Map<String, Integer> tags(LevelCoding coding) {
    Map<String, Integer> tags = new HashMap<>();
    coding.levels().forEach(level -> coding.tags(level).forEach(id -> tags.put(level.name(), id)));
    return tags;
  }

  private static String checksum(Path checkpoint) throws IOException {
    Path weights =
        CheckpointFiles.WEIGHTS.stream()
            .map(checkpoint::resolve)
            .filter(Files::exists)
            .findFirst()
            .orElseThrow();
    return Checksum.sha256(weights);
  }
}
