package dev.llano.cli;

import static com.google.common.base.Preconditions.checkArgument;

import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import dev.llano.io.OutputFile;
import dev.llano.training.evaluation.Evaluation;
import dev.llano.training.evaluation.Evaluator;
import dev.llano.training.evaluation.LevelFiles;
import dev.llano.training.evaluation.TestSet;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code llano evaluate}. */
@Command(
    name = "evaluate",
    description = "Measure a model's quality and readability at each level.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class EvaluateCommand implements Runnable {
  @Spec CommandSpec spec;

  @Option(names = "--source", required = true, paramLabel = "FILE", description = "Spanish lines.")
  Path source;

  @Option(
      names = "--reference",
      required = true,
      paramLabel = "FILE",
      description = "Their English translations, line for line.")
  Path reference;

  @Option(names = "--json", description = "Write JSON in place of the table.")
  boolean json;

  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      description = "Also write a page with plots and sample sentences.")
  @Nullable Path report;

  @Option(
      names = "--cefr",
      paramLabel = "FILE",
      description = "A CSV of words and CEFR levels, to measure the share above A2.")
  @Nullable Path cefr;

  @Option(
      names = "--save",
      paramLabel = "DIR",
      description = "Keep each level's translations there, as simple.txt and so on.")
  @Nullable Path save;

  @Option(
      names = "--translations",
      paramLabel = "DIR",
      description = "Run no model: measure the translations that are saved there.")
  @Nullable Path translations;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description = "Compare the levels with this translation. Default: the neutral level.")
  @Nullable Path baseline;

  @Option(
      names = "--simple-references",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Simple versions of the baseline, line for line, to measure SARI.")
  List<Path> simpleReferences = new ArrayList<>();

  @Option(
      names = "--line-ends",
      description = "Score each line with its newline, as the paper did.")
  boolean lineEnds;

  @Mixin TranslatorOptions model;

  @Override
  public void run() {
    checkArgument(
        translations == null || (save == null && model.model == null),
        "--translations runs no model, so it does not go with --model or --save");
    TestSet test = TestSet.read(source, reference);
    Evaluator evaluator = evaluator(test);
    if (report == null) {
      evaluate(evaluator, test);
      return;
    }
    for (Path input :
        Stream.of(source, reference, cefr, baseline).filter(Objects::nonNull).toList()) {
      OutputFile.checkDistinct(report, input);
    }
    for (Path input : simpleReferences) {
      OutputFile.checkDistinct(report, input);
    }
    String title = "Reading levels on " + source.getFileName();
    // The file is opened first, so that it fails now and not after a long run.
    InputOutput.write(
        report, spec.commandLine(), out -> out.accept(evaluate(evaluator, test).toHtml(title)));
  }

  private Evaluation evaluate(Evaluator evaluator, TestSet test) {
    Evaluation result =
        evaluator.evaluate(
            test, translations == null ? translate(test) : LevelFiles.read(translations, test));
    spec.commandLine().getOut().print(json ? result.toJson() + "\n" : result.toTable());
    return result;
  }

  private Evaluator evaluator(TestSet test) {
    Evaluator evaluator = lineEnds ? Evaluator.create().withLineEnds() : Evaluator.create();
    evaluator = cefr == null ? evaluator : evaluator.withCefrList(cefr);
    evaluator =
        evaluator.withSimpleReferences(
            simpleReferences.stream().map(test::readTranslation).toList());
    return baseline == null ? evaluator : evaluator.withBaseline(test.readTranslation(baseline));
  }

  private Map<Level, List<String>> translate(TestSet test) {
    LevelFiles files = save == null ? null : LevelFiles.create(save);
    PrintWriter err = spec.commandLine().getErr();
    try (ReadabilityTranslator translator = model.open(err);
        ProgressBar bar = ProgressLine.bar(err, "Translating", test.size()).build()) {
      Map<Level, List<String>> lines = test.translate(translator, bar::stepTo);
      if (files != null) {
        files.save(lines);
      }
      return lines;
    }
  }
}
