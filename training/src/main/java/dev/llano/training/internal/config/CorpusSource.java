package dev.llano.training.internal.config;

import dev.llano.LlanoException;
import dev.llano.training.corpus.ParallelCorpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Where sentence pairs are.
 *
 * @param tsv TSV files, or folders whose {@code .tsv} and {@code .tsv.gz} files are all read
 * @param sources files of source text
 * @param targets for each of them, the English file that matches it line for line
 */
public record CorpusSource(List<Path> tsv, List<Path> sources, List<Path> targets) {
  static CorpusSource read(Settings settings, String section) {
    CorpusSource corpus =
        new CorpusSource(
            settings.paths(section + ".corpus"),
            settings.paths(section + ".source"),
            settings.paths(section + ".target"));
    settings.require(
        corpus.sources.size() == corpus.targets.size(),
        section + ".source and " + section + ".target must name as many files as each other");
    return corpus;
  }

  public boolean isEmpty() {
    return tsv.isEmpty() && sources.isEmpty();
  }

  /** Checks that every file can be read and that aligned files are equally long. */
  public List<ParallelCorpus> open() {
    return open("es");
  }

  /** As {@link #open()}, for the source language that has this ISO 639-1 code. */
  public List<ParallelCorpus> open(String sourceLanguage) {
    Locale language = Locale.forLanguageTag(sourceLanguage);
    List<ParallelCorpus> corpora = new ArrayList<>();
    files().forEach(file -> corpora.add(ParallelCorpus.tsv(file, language)));
    for (int i = 0; i < sources.size(); i++) {
      corpora.add(ParallelCorpus.aligned(sources.get(i), targets.get(i), language));
    }
    return corpora;
  }

  /** Returns the TSV files, with those of each folder. */
  public List<Path> files() {
    return tsv.stream().flatMap(path -> expand(path).stream()).toList();
  }

  /** Returns each file's name and size, which tell one corpus from another wherever it lies. */
  String describe() {
    return Stream.of(tsv, sources, targets)
        .flatMap(List::stream)
        .flatMap(path -> expand(path).stream())
        .map(file -> file.getFileName() + " (" + file.toFile().length() + " bytes)")
        .toList()
        .toString();
  }

  private static List<Path> expand(Path path) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> listing = Files.list(path)) {
      List<Path> files =
          listing
              .filter(file -> file.getFileName().toString().matches("[^.].*\\.tsv(\\.gz)?"))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new LlanoException(path + " holds no .tsv or .tsv.gz file");
      }
      return files;
    } catch (IOException e) {
      throw new LlanoException("Cannot list " + path + ": " + e, e);
    }
  }
}
