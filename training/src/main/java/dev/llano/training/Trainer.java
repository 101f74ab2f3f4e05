package dev.llano.training;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.io.MoreFiles;
import dev.llano.LlanoException;
import dev.llano.training.internal.config.AdapterConfig;
import dev.llano.training.internal.config.CorpusSource;
import dev.llano.training.internal.config.RunConfig;
import dev.llano.training.internal.config.TrainingConfig;
import dev.llano.training.internal.loop.RunFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Takes a raw parallel corpus to a model folder, as {@code llano train} does.
 *
 * <pre>{@code
 * Path model = Trainer.of(Path.of("small.yaml")).corpus(Path.of("corpus.tsv.gz")).train().model();
 * }</pre>
 *
 * <p>Not thread-safe. An interrupt stops training at the next step, with a {@link
 * java.util.concurrent.CancellationException}.
 */
public final class Trainer {
  private final Path config;
  private final String name;
  private Path output;
  private @Nullable CorpusSource corpus;
  private @Nullable ToDoubleFunction<String> scorer;
  private TrainingListener listener = new TrainingListener() {};
  private boolean resume;
  private @Nullable Integer rank;

  private Trainer(Path config) {
    this.config = config;
    name = MoreFiles.getNameWithoutExtension(config);
    output = Path.of(name + "-model");
  }

  /** Returns a trainer for a YAML config, which is read when training starts. */
  public static Trainer of(Path config) {
    return new Trainer(config);
  }

  /** Trains on these TSV files, or folders of them, instead of the config's corpus. */
  public Trainer corpus(Path... files) {
    checkArgument(files.length > 0, "A corpus needs at least one file");
    corpus = new CorpusSource(List.of(files), List.of(), List.of());
    return this;
  }

  /** Sets the model's folder. For {@code small.yaml} the default is {@code small-model}. */
  public Trainer output(Path folder) {
    output = folder;
    return this;
  }

  /** Continues the run in the output folder, if there is one, instead of refusing the folder. */
  public Trainer resume(boolean resume) {
    this.resume = resume;
    return this;
  }

  /**
   * Ranks English sentences with this function instead of the config's formula. Higher is harder,
   * and NaN drops the pair.
   */
  public Trainer scorer(ToDoubleFunction<String> difficulty) {
    scorer = difficulty;
    return this;
  }

  /** Says which of the config's {@code run.processes} this is, counting from 0. */
  public Trainer rank(int rank) {
    checkArgument(rank >= 0, "The rank cannot be negative, but is %s", rank);
    this.rank = rank;
    return this;
  }

  /** Reports progress to a listener. */
  public Trainer listener(TrainingListener listener) {
    this.listener = listener;
    return this;
  }

  /**
   * Prepares the corpus, trains, and leaves the best model in the output folder.
   *
   * @throws LlanoException if the config, the corpus or the folder is unfit, or training diverges
   */
  public TrainingResult train() {
    try {
      if (AdapterConfig.isIn(config)) {
        AdapterConfig settings = AdapterConfig.read(config, corpus);
        return new AdapterRun(name, settings, sitting(settings.run())).train(scorer);
      }
      TrainingConfig settings = TrainingConfig.read(config, corpus);
      return new RecurrentRun(name, settings, sitting(settings.run())).train(scorer);
    } catch (IOException | UncheckedIOException e) {
      throw failure(output, e);
    }
  }

  static LlanoException failure(Path output, Exception e) {
    String cause = e.getClass() == IOException.class ? e.getMessage() : e.toString();
    return new LlanoException("Cannot train in " + output + ": " + cause, e);
  }

  private Sitting sitting(RunConfig run) {
    checkArgument(
        rank == null ? run.processes() == 1 : rank < run.processes(),
        "run.processes is %s, so each process needs its own rank from 0 to %s",
        run.processes(),
        run.processes() - 1);
    return new Sitting(new RunFolder(output), listener, rank == null ? 0 : rank, resume);
  }
}
