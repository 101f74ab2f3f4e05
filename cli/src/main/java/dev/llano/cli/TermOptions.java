package dev.llano.cli;

import dev.llano.Explanations;
import dev.llano.TranslateOptions;
import dev.llano.Translation;
import dev.llano.io.OutputFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that explain hard terms, and the terms that a stream has yet to explain. */
final class TermOptions {
  @Option(
      names = "--explain-terms",
      description = "Add a short gloss to the first use of a hard term.")
  boolean explain;

  @Option(
      names = "--explanations",
      paramLabel = "FILE",
      description = "The same, with your own table of English terms and glosses too.")
  @Nullable Path file;

  private @Nullable Explanations left;

  boolean wanted() {
    return explain || file != null;
  }

  /** Reads the glosses, if they are wanted, from a file that the output must not replace. */
  TranslateOptions addTo(TranslateOptions options, @Nullable Path output) {
    if (!wanted()) {
      return options;
    }
    if (file != null && output != null) {
      OutputFile.checkDistinct(output, file);
    }
    return options.withExplanations(
        file == null ? Explanations.shipped() : Explanations.read(file));
  }

  /** Begins a text, in which no term has been explained yet. */
  void startText(TranslateOptions options) {
    left = wanted() ? options.explanations() : null;
  }

  /**
   * Translates the next piece of a text, with no gloss for what earlier pieces explained. The calls
   * must come in turn, unless each line is a text of its own.
   */
  List<Translation> explainOnce(
      boolean eachLine,
      TranslateOptions options,
      Function<TranslateOptions, List<Translation>> translate) {
    Explanations before = left;
    if (eachLine || before == null) {
      return translate.apply(options);
    }
    List<Translation> done = translate.apply(options.withExplanations(before));
    left = before.without(done.stream().flatMap(it -> it.explainedTerms().stream()).toList());
    return done;
  }
}
