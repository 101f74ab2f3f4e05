package dev.llano.cli;

import dev.llano.training.Trainer;
import dev.llano.training.TrainingResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code llano train}. */
@Command(name = "train", description = "Train a model with reading levels on a parallel corpus.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class TrainCommand implements Runnable {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "CONFIG.yaml", description = "The recipe; see the configs folder.")
  Path config;

  @Option(
      names = "--corpus",
      paramLabel = "FILE",
      description =
          "Rows of source text, a tab and English, plain or gzip, or a folder of such files."
              + " Repeatable. Replaces the config's corpus.")
  List<Path> corpus = new ArrayList<>();

  @Option(
      names = "--output",
      paramLabel = "DIR",
      description = "The model's folder. Default: the config's name followed by -model.")
  @Nullable Path output;

  @Option(names = "--resume", description = "Continue the run in the output folder.")
  boolean resume;

  @Option(
      names = "--rank",
      paramLabel = "N",
      description = "Which of the config's run.processes this is, from 0.")
  @Nullable Integer rank;

  @Override
  public void run() {
    Trainer trainer = Trainer.of(config).resume(resume);
    if (!corpus.isEmpty()) {
      trainer.corpus(corpus.toArray(Path[]::new));
    }
    if (output != null) {
      trainer.output(output);
    }
    if (rank != null) {
      trainer.rank(rank);
    }
    if (rank != null && rank > 0) {
      trainer.train(); // Rank 0 speaks for the group.
      return;
    }
    TrainingResult result;
    try (TrainingBar bar = new TrainingBar(spec.commandLine().getErr())) {
      result = trainer.listener(bar).train();
    }
    spec.commandLine()
        .getOut()
        .format(
            Locale.ROOT,
            "Saved %s: step %d of %d, validation perplexity %.2f%n",
            result.model(),
            result.bestStep(),
            result.steps(),
            result.perplexity());
  }
}
