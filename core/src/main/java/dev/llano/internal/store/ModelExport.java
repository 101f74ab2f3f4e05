package dev.llano.internal.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

import dev.llano.LlanoException;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.Supplier;

/** Copies a model to a folder of the user's, whole or not at all. */
public final class ModelExport {
  private ModelExport() {}

  /** Checks that the target is new or empty, and only then asks for the model. */
  public static ModelFolder write(Supplier<ModelFolder> source, Path target) {
    try {
      boolean exists = Files.exists(target);
      if (exists && !(Files.isDirectory(target) && Folders.list(target).isEmpty())) {
        throw new LlanoException(target + " is not empty. Export to a new or an empty folder.");
      }
      ModelFolder model = source.get();
      // An existing folder may be a mount point or the working folder, which cannot be replaced.
      Path beside =
          exists ? target : Folders.create(requireNonNull(target.toAbsolutePath().getParent()));
      Path staging = Files.createDirectory(beside.resolve(".llano-" + UUID.randomUUID()));
      try {
        for (String file : model.files().keySet()) {
          Files.copy(model.file(file), staging.resolve(file));
        }
        Files.copy(model.file(ModelFolder.MANIFEST), staging.resolve(ModelFolder.MANIFEST));
        ModelFolder.open(staging);
        if (exists) {
          for (Path file : Folders.list(staging)) {
            Files.move(file, target.resolve(file.getFileName()), ATOMIC_MOVE);
          }
        } else {
          Files.move(staging, target, ATOMIC_MOVE);
        }
      } finally {
        Folders.delete(staging);
      }
      return ModelFolder.describe(target);
    } catch (IOException e) {
      throw new LlanoException("Cannot export to " + target + ": " + Folders.reason(e), e);
    } catch (ModelException e) {
      throw new LlanoException("Cannot export to " + target + ": " + e.getMessage(), e);
    }
  }
}
