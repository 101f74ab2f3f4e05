package dev.llano.training;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.io.MoreFiles;
import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.io.AtomicFile;
import dev.llano.training.evaluation.Evaluation;
import dev.llano.training.evaluation.Evaluator;
import dev.llano.training.evaluation.TestSet;
import dev.llano.training.internal.config.CorpusSource;
import dev.llano.training.internal.config.StudyConfig;
import dev.llano.training.internal.config.StudyConfig.Member;
import dev.llano.training.internal.config.TrainingConfig;
import dev.llano.training.internal.loop.RunFolder;
import dev.llano.training.internal.rnn.WarmStart;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Trains several models and measures them beside published figures, as {@code llano reproduce}
 * does.
 *
 * <pre>{@code
 * TestSet test = TestSet.read(Path.of("newstest2013.es"), Path.of("newstest2013.en"));
 * String table = Study.of(Path.of("small.yaml")).corpus(Path.of("corpus.tsv.gz")).run(test).table();
 * }</pre>
 *
 * <p>The output folder gets a model folder for each model, and {@code results.md}, which grows as
 * they finish. Not thread-safe. An interrupt stops it, as it does a {@link Trainer}.
 */
public final class Study {
  private final Path config;
  private Path output;
  private @Nullable CorpusSource corpus;
  private TrainingListener listener = new TrainingListener() {};
  private boolean resume;

  private Study(Path config) {
    this.config = config;
    output = Path.of(MoreFiles.getNameWithoutExtension(config) + "-study");
  }

  /** Returns the study of a YAML config that has a {@code study} section. */
  public static Study of(Path config) {
    return new Study(config);
  }

  /** Trains on these TSV files, or folders of them, instead of the config's corpus. */
  public Study corpus(Path... files) {
    checkArgument(files.length > 0, "A corpus needs at least one file");
    corpus = new CorpusSource(List.of(files), List.of(), List.of());
    return this;
  }

  /** Sets the output folder. For {@code small.yaml} the default is {@code small-study}. */
  public Study output(Path folder) {
    output = folder;
    return this;
  }

  /**
   * Continues the study in the output folder, if there is one, instead of refusing the folder.
   * Finished models are not trained again, and translate only a test set that is new to them.
   */
  public Study resume(boolean resume) {
    this.resume = resume;
    return this;
  }

  /** Reports progress to a listener. Steps are counted for each model apart. */
  public Study listener(TrainingListener listener) {
    this.listener = listener;
    return this;
  }

  /**
   * Checks every config, then trains and measures each model in turn.
   *
   * @throws LlanoException if a config, the corpus or the folder is unfit, or training diverges
   */
  public StudyResult run(TestSet test) {
    try {
      return run(StudyConfig.read(config, corpus), test);
    } catch (IOException | UncheckedIOException e) {
      throw Trainer.failure(output, e);
    }
  }

  private StudyResult run(StudyConfig study, TestSet whole) throws IOException {
    TestSet test = sample(whole, study.testLines());
    Member start = study.start();
    checkOutput(Objects.requireNonNullElse(start, study.models().get(0)));
    if (start != null) {
      for (Member model : study.models()) {
        WarmStart.checkFit(folder(start), start.config().identity(), model.config().identity());
      }
      listener.onNote("The model that the others start from");
      train(start, start.config());
    }
    Path file = output.resolve("results.md");
    StudyTable table = new StudyTable(study.published(), test.size(), whole.size());
    Map<String, Evaluation> evaluations = new LinkedHashMap<>();
    Evaluator evaluator = Evaluator.create().withLineEnds();
    for (Member model : study.models()) {
      listener.onNote(
          "Model %d of %d: %s"
              .formatted(evaluations.size() + 1, study.models().size(), model.name()));
      train(model, start == null ? model.config() : model.config().startingFrom(folder(start)));
      Map<Level, List<String>> lines =
          KeptTranslations.of(folder(model), test, model.config().run(), listener);
      if (evaluations.isEmpty()) {
        evaluator = evaluator.withBaseline(requireNonNull(lines.get(Level.NEUTRAL)));
      }
      Evaluation evaluation = evaluator.evaluate(test, lines);
      evaluations.put(model.name(), evaluation);
      table.add(model.name(), evaluation);
      AtomicFile.writeString(file, table.toMarkdown());
    }
    return new StudyResult(evaluations, table.toMarkdown(), file);
  }

  private static TestSet sample(TestSet whole, int most) {
    if (most == 0 || most >= whole.size()) {
      return whole;
    }
    List<Integer> lines =
        LongStream.range(0, most).mapToObj(i -> (int) (i * whole.size() / most)).toList();
    return new TestSet(
        lines.stream().map(whole.sources()::get).toList(),
        lines.stream().map(whole.references()::get).toList());
  }

  /** A study's folder is known by its first model, which guards itself against a second run. */
  private void checkOutput(Member first) throws IOException {
    boolean empty =
        !Files.exists(output)
            || (Files.isDirectory(output) && MoreFiles.listFiles(output).isEmpty());
    if (!empty && !Files.isDirectory(folder(first))) {
      throw new LlanoException(
          output + " exists, and is neither empty nor this study's. Choose another output folder");
    }
  }

  private void train(Member model, TrainingConfig settings) throws IOException {
    Sitting sitting = new Sitting(new RunFolder(folder(model)), listener, 0, resume);
    new RecurrentRun(model.name(), settings, sitting).train(null);
  }

  private Path folder(Member model) {
    return output.resolve(model.name());
  }
}
