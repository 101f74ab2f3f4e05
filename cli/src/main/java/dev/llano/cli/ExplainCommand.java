package dev.llano.cli;

import static com.google.common.base.Preconditions.checkArgument;

import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import dev.llano.cli.TranslateCommand.LevelName;
import dev.llano.io.LineReader;
import dev.llano.training.evaluation.AttentionPage;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code llano explain}. */
@Command(
    name = "explain",
    description = "Write an HTML page with a sentence's attention heat maps at two levels.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ExplainCommand implements Runnable {
  @ParentCommand Main main;
  @Spec CommandSpec spec;

  @Option(
      names = "--levels",
      paramLabel = "LEVEL",
      split = ",",
      converter = LevelName.class,
      description = "Two levels. Default: the model's easiest and hardest.")
  List<Level> levels = new ArrayList<>();

  @Mixin InputOutput files;
  @Mixin TranslatorOptions model;

  @Override
  public void run() {
    checkArgument(
        levels.isEmpty() || levels.size() == 2, "--levels takes two, as in simple,complex");
    try (LineReader reader = files.open(main)) {
      String text = reader.readAll(1 << 20).strip();
      files.write(spec.commandLine(), out -> out.accept(page(text) + "\n"));
    }
  }

  private String page(String text) {
    try (ReadabilityTranslator translator = model.open(spec.commandLine().getErr())) {
      List<Level> range = levels.isEmpty() ? List.copyOf(translator.levels()) : levels;
      return AttentionPage.render(translator, text, range.get(0), range.get(range.size() - 1));
    }
  }
}
