package dev.llano.training.evaluation;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.ReadabilityTranslator;
import dev.llano.TranslateOptions;
import dev.llano.Translation;
import dev.llano.io.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/**
 * Spanish lines, each with one English reference.
 *
 * @param sources the Spanish lines, without line ends
 * @param references as many English lines
 */
public record TestSet(List<String> sources, List<String> references) {
  private static final int LINES_AT_ONCE = 200;

  /** Copies and checks the lines. */
  public TestSet {
    sources = List.copyOf(sources);
    references = List.copyOf(references);
    checkArgument(
        sources.size() == references.size(),
        "There are %s sources and %s references",
        sources.size(),
        references.size());
    checkArgument(!sources.stream().allMatch(String::isBlank), "The test set has no text");
  }

  /** Reads two line-aligned files. Blank lines at the end of either are ignored. */
  public static TestSet read(Path source, Path reference) {
    List<String> sources = withoutBlankEnd(TextFiles.readLines(source), 0);
    if (sources.isEmpty()) {
      throw new LlanoException(source + " has no text");
    }
    return new TestSet(sources, readAligned(reference, sources.size()));
  }

  /** The number of lines. */
  public int size() {
    return sources.size();
  }

  /** Reads a file that has one translation for each source line. */
  public List<String> readTranslation(Path file) {
    return readAligned(file, size());
  }

  /**
   * Translates each line on its own, at every level that the model has.
   *
   * @param progress is told now and then how many lines are done
   */
  public Map<Level, List<String>> translate(
      ReadabilityTranslator translator, IntConsumer progress) {
    Map<Level, List<String>> translations = new EnumMap<>(Level.class);
    TranslateOptions options = TranslateOptions.of(Level.NEUTRAL);
    int done = 0;
    for (List<String> lines : Lists.partition(sources, LINES_AT_ONCE)) {
      for (Map<Level, Translation> line : translator.translateAllAtAllLevels(lines, options)) {
        line.forEach(
            (level, translation) ->
                translations
                    .computeIfAbsent(level, unused -> new ArrayList<>())
                    .add(translation.text()));
      }
      done += lines.size();
      progress.accept(done);
    }
    return translations;
  }

  private static List<String> readAligned(Path file, int size) {
    List<String> lines = withoutBlankEnd(TextFiles.readLines(file), size);
    if (lines.size() != size) {
      throw new LlanoException(
          "%s has %s lines and the source has %s. They must match line for line."
              .formatted(file, lines.size(), size));
    }
    return lines;
  }

  private static List<String> withoutBlankEnd(List<String> lines, int keep) {
    int size = lines.size();
    while (size > keep && lines.get(size - 1).isBlank()) {
      size--;
    }
    return lines.subList(0, size);
  }
}
