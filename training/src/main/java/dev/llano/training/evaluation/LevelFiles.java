package dev.llano.training.evaluation;

import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.io.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A folder of translations, with one plain text file for each level: {@code very-simple.txt},
 * {@code simple.txt}, {@code neutral.txt}, {@code complex.txt} and {@code very-complex.txt}.
 */
public final class LevelFiles {
  private final Path folder;

  private LevelFiles(Path folder) {
    this.folder = folder;
  }

  /**
   * Prepares a folder to save to, so that a fault shows before a long run and not after it.
   *
   * @throws LlanoException if it cannot be written, or already holds translations
   */
  public static LevelFiles create(Path folder) {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      throw new LlanoException("Cannot make the folder " + folder + ": " + e, e);
    }
    for (Level level : Level.values()) {
      Path file = file(folder, level);
      if (Files.exists(file)) {
        throw new LlanoException(
            file + " exists. Save to another folder, or evaluate what is there.");
      }
      AtomicFile.create(file).close();
    }
    return new LevelFiles(folder);
  }

  /** Reads whichever levels a folder has. */
  public static Map<Level, List<String>> read(Path folder, TestSet test) {
    Map<Level, List<String>> translations = new EnumMap<>(Level.class);
    for (Level level : Level.values()) {
      if (Files.exists(file(folder, level))) {
        translations.put(level, test.readTranslation(file(folder, level)));
      }
    }
    if (translations.isEmpty()) {
      throw new LlanoException(
          folder
              + " is not a folder with any of very-simple.txt, simple.txt, neutral.txt,"
              + " complex.txt and very-complex.txt");
    }
    return translations;
  }

  /** Writes each level's file, whole or not at all. */
  public void save(Map<Level, List<String>> translations) {
    translations.forEach(
        (level, lines) ->
            AtomicFile.writeString(file(folder, level), String.join("\n", lines) + "\n"));
  }

  /** A level's name as the command spells it. */
  static String name(Level level) {
    return level.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static Path file(Path folder, Level level) {
    return folder.resolve(name(level) + ".txt");
  }
}
