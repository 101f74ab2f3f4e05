package dev.llano.training;

import dev.llano.bpe.BpeTokenizer;
import dev.llano.training.internal.config.TrainingConfig;
import dev.llano.training.internal.data.LevelCoding;
import dev.llano.training.internal.data.Preparation;
import dev.llano.training.internal.data.PreparedCorpus;
import dev.llano.training.internal.loop.History;
import dev.llano.training.internal.loop.Pace;
import dev.llano.training.internal.loop.Rendezvous;
import dev.llano.training.internal.loop.RunFolder;
import dev.llano.training.internal.loop.TrainingLoop;
import dev.llano.training.internal.rnn.ModelExport;
import dev.llano.training.internal.rnn.Priors;
import dev.llano.training.internal.rnn.RecurrentModel;
import dev.llano.training.internal.rnn.WarmStart;
import dev.llano.training.internal.tensor.Backend;
import dev.llano.training.internal.tensor.ProcessGroup;
import dev.llano.training.internal.tensor.Scope;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Puts the corpus, the paper's model and the loop together, for one process of a run. */
record RecurrentRun(
    String name, TrainingConfig config, RunFolder folder, TrainingListener listener) {
  /** Lets a model translate sentences somewhat longer than any that it was trained on. */
  private static final int LONGEST_INPUT = 256;

  TrainingResult train(int rank, boolean resume, @Nullable ToDoubleFunction<String> scorer)
      throws IOException {
    Pace pace = new Pace(config.run().maxMinutes());
    Path from = config.start().from();
    WarmStart start =
        from == null || folder.hasCheckpoint() ? null : new WarmStart(from, config.identity());
    Backend backend = Backend.open(config.run(), rank);
    try (Closeable claim = rank == 0 ? folder.claim(config.identity(), resume) : () -> {};
        Scope scope = new Scope()) {
      ProcessGroup group =
          Rendezvous.join(backend, folder, config.run(), rank, config.identity(), config.updates());
      if (rank == 0 && !PreparedCorpus.exists(folder.corpus())) {
        Preparation.run(
            config,
            scorer == null ? config.levels().difficulty() : scorer,
            start == null ? null : start.tokenizer(),
            folder.corpus(),
            listener::onNote);
      }
      group.await();
      PreparedCorpus.Summary summary = PreparedCorpus.verify(folder.corpus());
      listener.onNote(summary.describe());
      History history = train(new TrainingLoop.Site(backend, group, folder, pace, listener), start);
      group.await();
      History.Point best = history.best().orElseThrow();
      return new TrainingResult(
          folder.path(), history.step(), best.step(), best.perplexity(), summary.dropped());
    }
  }

  private History train(TrainingLoop.Site site, @Nullable WarmStart start) throws IOException {
    Path prepared = folder.corpus();
    BpeTokenizer tokenizer = BpeTokenizer.read(prepared.resolve(Preparation.TOKENIZER));
    LevelCoding coding = new LevelCoding(config.levels(), tokenizer.size(), BpeTokenizer.END);
    RecurrentModel.Size size = RecurrentModel.Size.of(tokenizer, coding);
    try (PreparedCorpus corpus = new PreparedCorpus(prepared, coding);
        RecurrentModel model =
            new RecurrentModel(site.backend(), config.model(), size, config.seed())) {
      listener.onNote(
          "Training %d weights on %s in %s; %d subwords, %d of them English"
              .formatted(
                  model.parameters().count(),
                  site.backend().isCuda() ? "CUDA" : "the CPU",
                  site.backend().isMixed() ? "bf16" : "fp32",
                  tokenizer.size(),
                  tokenizer.targetSize()));
      if (start != null) {
        start.apply(site.backend(), model, coding);
      } else if (config.start().priors()) {
        Priors.apply(model, corpus.training());
      }
      int maxLength = Math.max(LONGEST_INPUT, config.data().maxLength() + 2);
      TrainingLoop.Task task =
          new TrainingLoop.Task(
              model,
              corpus.training(),
              corpus.validation(),
              coding.decoders(),
              new ModelExport(
                  name,
                  config.data().sourceLanguage(),
                  config.data().targetLanguage(),
                  model,
                  tokenizer,
                  coding,
                  maxLength));
      return new TrainingLoop(task, site, config.updates(), config.run()).run(config.seed());
    }
  }
}
