package dev.llano.cli;

import dev.llano.training.Study;
import dev.llano.training.StudyResult;
import dev.llano.training.evaluation.TestSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code llano reproduce}. */
@Command(
    name = "reproduce",
    description = "Train and measure the paper's models, beside its published figures.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ReproduceCommand implements Runnable {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "STUDY.yaml", description = "The preset; see configs/paper.")
  Path config;

  @Option(
      names = "--corpus",
      paramLabel = "FILE",
      description = "The training pairs, as for train. Repeatable. Replaces the config's corpus.")
  List<Path> corpus = new ArrayList<>();

  @Option(
      names = "--source",
      required = true,
      paramLabel = "FILE",
      description = "The test set's source lines.")
  Path source;

  @Option(
      names = "--reference",
      required = true,
      paramLabel = "FILE",
      description = "Their English translations, line for line.")
  Path reference;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      description = "For the models and results.md. Default: the preset's name followed by -study.")
  @Nullable Path output;

  @Option(names = "--resume", description = "Continue the study in the output folder.")
  boolean resume;

  @Override
  public void run() {
    TestSet test = TestSet.read(source, reference);
    Study study = Study.of(config).resume(resume);
    if (!corpus.isEmpty()) {
      study.corpus(corpus.toArray(Path[]::new));
    }
    if (output != null) {
      study.output(output);
    }
    try (TrainingBar bar = new TrainingBar(spec.commandLine().getErr())) {
      StudyResult result = study.listener(bar).run(test);
      bar.onNote("Saved " + result.file());
      spec.commandLine().getOut().print(result.table());
    }
  }
}
