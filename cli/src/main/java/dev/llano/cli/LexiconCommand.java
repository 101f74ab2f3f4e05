package dev.llano.cli;

import dev.llano.training.corpus.ParallelCorpus;
import dev.llano.training.lexicon.LexiconBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code llano lexicon}. */
@Command(name = "lexicon", description = "Build the word tables that guide translation and levels.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class LexiconCommand implements Runnable {
  @Spec CommandSpec spec;

  @Option(
      names = "--corpus",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "Rows of Spanish, a tab and English; plain or gzip.")
  List<Path> corpora;

  @Option(
      names = "--dictionary",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Wiktionary extracts, in either direction; plain or gzip.")
  List<Path> dictionaries = new ArrayList<>();

  @Option(
      names = "--wordnet",
      paramLabel = "DIR",
      description = "The folder of WordNet's index.noun. Without it, no word classes are learnt.")
  @Nullable Path wordNet;

  @Option(
      names = "--output",
      required = true,
      paramLabel = "DIR",
      description = "The folder to write the tables to.")
  Path output;

  @Override
  public void run() {
    LexiconBuilder.build(
        corpora.stream().map(ParallelCorpus::tsv).toList(),
        dictionaries,
        wordNet,
        output,
        spec.commandLine().getErr()::println);
  }
}
