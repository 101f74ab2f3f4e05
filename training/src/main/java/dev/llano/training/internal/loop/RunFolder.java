package dev.llano.training.internal.loop;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.llano.LlanoException;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.io.AtomicFile;
import dev.llano.training.internal.config.DataConfig;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A run's output. The folder itself is the best model so far, and {@code training/} inside it holds
 * what only a resume needs.
 */
public record RunFolder(Path path) {
  private static final String SETTINGS = "settings.json";
  private static final JsonMapper JSON = new JsonMapper();

  /** Writes a model into an empty folder. */
  public interface Export {
    void writeTo(Path folder) throws IOException;
  }

  public Path corpus() {
    return work().resolve("corpus");
  }

  public boolean hasCheckpoint() {
    return Files.exists(checkpoint());
  }

  Path work() {
    return path.resolve("training");
  }

  Path checkpoint() {
    return work().resolve("checkpoint.bin");
  }

  Path curve() {
    return path.resolve("learning-curve.html");
  }

  /**
   * Takes the folder for this process, until the result is closed. Nothing of worth is overwritten:
   * a new run needs a folder without a checkpoint or a model, and a resumed one the same settings.
   */
  public Closeable claim(Map<String, String> identity, boolean resume) throws IOException {
    Path settings = work().resolve(SETTINGS);
    boolean ours = Files.exists(settings);
    if (!ours && Files.exists(path) && !(Files.isDirectory(path) && holdsOnlyMeetings())) {
      throw new LlanoException(
          path + " exists, and is neither empty nor a training run. Choose another output folder");
    }
    boolean begun = hasCheckpoint() || Files.exists(path.resolve(ModelFolder.MANIFEST));
    if (begun && !resume) {
      throw new LlanoException(
          path
              + " already holds a run. Continue it with --resume, or choose another output folder");
    }
    Files.createDirectories(work());
    FileChannel lock = FileChannel.open(work().resolve("lock"), CREATE, WRITE);
    try {
      if (!tryLock(lock)) {
        throw new LlanoException("Another run is training in " + path);
      }
      if (ours && resume) {
        compare(identity);
      } else {
        delete(corpus());
        AtomicFile.writeString(
            settings, JSON.writerWithDefaultPrettyPrinter().writeValueAsString(identity));
      }
      for (Path file : list(work())) {
        if (file.toString().endsWith(".tmp")) {
          delete(file); // Left by a process that was killed.
        }
      }
      return lock;
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /** Writes a model to one side, then renames its files into place, the manifest last. */
  void publish(Export export) throws IOException {
    Path staging = Files.createDirectory(work().resolve("model.tmp"));
    export.writeTo(staging);
    Path manifest = staging.resolve(ModelFolder.MANIFEST);
    for (Path file : list(staging)) {
      if (!file.equals(manifest)) {
        Files.move(file, path.resolve(file.getFileName()), ATOMIC_MOVE);
      }
    }
    Files.move(manifest, path.resolve(ModelFolder.MANIFEST), ATOMIC_MOVE);
    Files.delete(staging);
  }

  /** Whether the folder is empty, but for what other ranks leave while they wait for rank 0. */
  private boolean holdsOnlyMeetings() throws IOException {
    return list(path).stream().allMatch(work()::equals)
        && (!Files.exists(work())
            || list(work()).stream()
                .allMatch(file -> file.endsWith(Rendezvous.FOLDER) || file.endsWith("lock")));
  }

  private static boolean tryLock(FileChannel channel) throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      return false;
    }
  }

  /** Returns the settings that the run was begun with. */
  public Map<String, String> storedSettings() throws IOException {
    Path file = work().resolve(SETTINGS);
    try {
      Map<String, String> settings = new TreeMap<>();
      settings.put(DataConfig.SOURCE_LANGUAGE, "es"); // Of a run that did not record it.
      JSON.readTree(file.toFile())
          .properties()
          .forEach(entry -> settings.put(entry.getKey(), entry.getValue().asText()));
      return settings;
    } catch (JacksonException e) {
      throw new LlanoException(file + " is corrupt: " + e.getOriginalMessage(), e);
    }
  }

  private void compare(Map<String, String> identity) throws IOException {
    Map<String, String> stored = storedSettings();
    identity.forEach(
        (key, value) -> {
          // A key that the run's Llano did not have yet is no change.
          String before = stored.getOrDefault(key, value);
          if (!before.equals(value)) {
            throw new LlanoException(
                "Cannot resume %s: %s was %s, and is now %s".formatted(path, key, before, value));
          }
        });
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  static void delete(Path path) throws IOException {
    if (Files.exists(path)) {
      MoreFiles.deleteRecursively(path, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }
}
