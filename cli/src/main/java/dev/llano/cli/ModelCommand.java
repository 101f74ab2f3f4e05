package dev.llano.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.llano.ModelInfo;
import dev.llano.Models;
import dev.llano.Precision;
import dev.llano.ReadabilityTranslator;
import dev.llano.cli.TranslateCommand.LevelName;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code llano model}. */
@Command(name = "model", description = "Fetch, describe, check or export a model.")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class ModelCommand {
  @Spec CommandSpec spec;

  /** Which model, at which precision. */
  static final class Choice {
    @Option(
        names = "--model",
        paramLabel = "NAME|DIR",
        description =
            "A model's name on the hub, or its folder. Default: LLANO_MODEL, or google/flan-t5-large.")
    @Nullable String model;

    @Option(
        names = "--precision",
        paramLabel = "int8|fp16|fp32",
        description = "Default: int8, or fp16 where CUDA works.")
    @Nullable Precision precision;
  }

  /** The model as an argument, where there is no other. */
  static final class Argument {
    @Parameters(arity = "0..1", paramLabel = "NAME|DIR", description = "The same as --model.")
    @Nullable String model;

    String or(Choice choice) {
      checkArgument(model == null || choice.model == null, "Name the model once");
      return model != null ? model : requireNonNullElse(choice.model, Models.DEFAULT);
    }
  }

  @Command(description = "Fetch and build a model, or repair its cached copy.")
  void pull(@Mixin Choice choice, @Mixin Argument argument) {
    print(using(choice, models -> models.pull(argument.or(choice))));
  }

  @Command(description = "Describe a model, without the network.")
  void info(@Mixin Choice choice, @Mixin Argument argument) {
    String model = argument.or(choice);
    using(choice, models -> models.info(model))
        .ifPresentOrElse(
            this::print,
            () -> out().println(model + " is not in the cache. 'llano model pull' prepares it."));
  }

  @Command(description = "Check every file of a model, then translate a few probe sentences.")
  void verify(@Mixin Choice choice, @Mixin Argument argument) {
    ModelInfo info = using(choice, models -> models.verify(argument.or(choice)));
    print(info);
    out().println();
    out().println("Every file matches its SHA-256.");
    try (ReadabilityTranslator translator =
        ReadabilityTranslator.builder().model(info.folder()).build()) {
      Probes.run(translator, info.sourceLanguage(), out(), spec.commandLine().getErr());
    }
  }

  @Command(description = "Write a model to a folder that works with no network.")
  void export(
      @Mixin Choice choice,
      @Parameters(paramLabel = "DIR", description = "A new or empty folder.") Path folder) {
    String model = requireNonNullElse(choice.model, Models.DEFAULT);
    print(using(choice, models -> models.export(model, folder)));
  }

  private <T> T using(Choice choice, Function<Models, T> work) {
    try (DownloadBar bar = new DownloadBar(spec.commandLine().getErr())) {
      Models models = Models.create().withDownloadListener(bar);
      return work.apply(choice.precision == null ? models : models.withPrecision(choice.precision));
    }
  }

  private void print(ModelInfo info) {
    row("Model", info.name());
    row("Revision", info.revision());
    row("Languages", info.sourceLanguage() + " to " + info.targetLanguage());
    row("Levels", info.levels().stream().map(LevelName::of).collect(joining(", ")));
    row("Aids", String.join(", ", info.aids()));
    row("Precision", info.precision().name().toLowerCase(Locale.ROOT));
    row("Size", String.format(Locale.ROOT, "%,.1f MB", info.bytes() / 1e6));
    row("Folder", info.folder().toString());
  }

  private void row(String label, String value) {
    if (!value.isEmpty()) {
      out().printf("%-10s %s%n", label, value);
    }
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }
}
