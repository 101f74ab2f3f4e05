package dev.llano.internal.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Model folders that can be built again, kept as {@code models/MODEL/VARIANT}. A folder is built
 * under a lock and another name, then renamed, so readers need no lock and the cache may be
 * read-only. A variant's name holds whatever would change its contents, such as the importer's
 * version, so a folder built by another version is never mistaken for the one wanted.
 */
record ModelCache(Path root) {
  private static final System.Logger LOG = System.getLogger(ModelCache.class.getName());

  /** Fills an empty folder with a model. */
  interface Builder {
    void build(Path folder) throws IOException;
  }

  /**
   * One folder of the cache.
   *
   * @param kind variants of one kind supersede each other
   */
  record Entry(String model, String kind, String version, Builder builder) {}

  Path path(Entry entry) {
    return root.resolve("models").resolve(entry.model).resolve(entry.kind + "-" + entry.version);
  }

  Path downloads(HubName name) {
    return root.resolve("downloads").resolve(name.folderName());
  }

  /** Returns the verified folder, building it first if it is absent or damaged. */
  ModelFolder open(Entry entry) throws IOException {
    Path path = path(entry);
    try {
      return ModelFolder.open(path);
    } catch (ModelException absentOrDamaged) {
      Waiting.checkInterrupt(); // An interrupt makes a sound file unreadable.
      Path parent = root.resolve("models").resolve(entry.model);
      try (CacheLock unused = CacheLock.on(parent)) {
        return openOrBuild(entry, parent, path);
      }
    }
  }

  private static ModelFolder openOrBuild(Entry entry, Path parent, Path path) throws IOException {
    try {
      return ModelFolder.open(path); // Whoever held the lock may have built it.
    } catch (ModelException e) {
      Waiting.checkInterrupt();
      if (Files.exists(path)) {
        LOG.log(System.Logger.Level.WARNING, "Rebuilding a cached model: {0}", damage(e));
      }
    }
    Path building = parent.resolve("building");
    Folders.delete(building);
    try {
      entry.builder.build(Files.createDirectory(building));
      Folders.delete(path);
      Files.move(building, path, ATOMIC_MOVE);
    } finally {
      Folders.delete(building);
    }
    for (Path other : Folders.list(parent)) {
      if (!other.equals(path) && other.getFileName().toString().startsWith(entry.kind + "-")) {
        discard(other);
      }
    }
    return ModelFolder.describe(path);
  }

  /** What is wrong with a folder, without the remedy that suits only a user's own. */
  static String damage(ModelException failure) {
    return String.valueOf(failure.getMessage()).replace(ModelFolder.REMEDY, "").strip();
  }

  private static void discard(Path superseded) {
    try {
      Folders.delete(superseded);
    } catch (IOException inUse) {
      LOG.log(System.Logger.Level.DEBUG, "Left {0} in the cache: {1}", superseded, inUse);
    }
  }
}
