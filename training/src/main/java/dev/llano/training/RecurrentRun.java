package dev.llano.training;

import dev.llano.bpe.BpeTokenizer;
import dev.llano.training.internal.config.TrainingConfig;
import dev.llano.training.internal.data.LevelCoding;
import dev.llano.training.internal.data.Preparation;
import dev.llano.training.internal.data.PreparedCorpus;
import dev.llano.training.internal.loop.History;
import dev.llano.training.internal.loop.TrainingLoop;
import dev.llano.training.internal.rnn.ModelExport;
import dev.llano.training.internal.rnn.Priors;
import dev.llano.training.internal.rnn.RecurrentModel;
import dev.llano.training.internal.rnn.WarmStart;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Puts the corpus, the paper's model and the loop together, for one process of a run. */
record RecurrentRun(String name, TrainingConfig config, Sitting sitting) {
  /** Lets a model translate sentences somewhat longer than any that it was trained on. */
  private static final int LONGEST_INPUT = 256;

  TrainingResult train(@Nullable ToDoubleFunction<String> scorer) throws IOException {
    Path from = config.start().from();
    WarmStart start =
        from == null || sitting.folder().hasCheckpoint()
            ? null
            : new WarmStart(from, config.identity());
    return sitting.run(
        config.run(),
        config.updates(),
        config.identity(),
        site -> {
          PreparedCorpus.Summary summary = prepare(site, start, scorer);
          return sitting.result(train(site, start), summary.dropped());
        });
  }

  private PreparedCorpus.Summary prepare(
      TrainingLoop.Site site, @Nullable WarmStart start, @Nullable ToDoubleFunction<String> scorer)
      throws IOException {
    Path prepared = site.folder().corpus();
    if (sitting.rank() == 0 && !PreparedCorpus.exists(prepared)) {
      Preparation.run(
          config,
          scorer == null ? config.levels().difficulty() : scorer,
          start == null ? null : start.tokenizer(),
          prepared,
          sitting::onNote);
    }
    site.group().await();
    PreparedCorpus.Summary summary = PreparedCorpus.verify(prepared);
    sitting.onNote(summary.describe());
    return summary;
  }

  private History train(TrainingLoop.Site site, @Nullable WarmStart start) throws IOException {
    Path prepared = site.folder().corpus();
    BpeTokenizer tokenizer = BpeTokenizer.read(prepared.resolve(Preparation.TOKENIZER));
    LevelCoding coding = new LevelCoding(config.levels(), tokenizer.size(), BpeTokenizer.END);
    RecurrentModel.Size size = RecurrentModel.Size.of(tokenizer, coding);
    try (PreparedCorpus corpus = new PreparedCorpus(prepared, coding);
        RecurrentModel model =
            new RecurrentModel(site.backend(), config.model(), size, config.seed())) {
      sitting.onNote(
          "%s; %d subwords, %d of them English"
              .formatted(
                  Sitting.describe(model.parameters().count(), site.backend()),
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
