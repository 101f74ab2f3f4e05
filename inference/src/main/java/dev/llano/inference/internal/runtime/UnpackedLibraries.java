package dev.llano.inference.internal.runtime;

import java.io.File;
import java.lang.System.Logger.Level;
import java.lang.reflect.Field;
import java.nio.file.Path;

/**
 * The temporary folder into which ONNX Runtime unpacks itself. It has the JVM delete the folder
 * before the files in it, which fails, so each run would leave one behind.
 */
final class UnpackedLibraries {
  private static final System.Logger LOG = System.getLogger("dev.llano");

  private UnpackedLibraries() {}

  /** Empties the folder in a shutdown hook, which runs before the JVM's own deletions. */
  static void removeAtExit() {
    try {
      Field field = Class.forName("ai.onnxruntime.OnnxRuntime").getDeclaredField("tempDirectory");
      field.setAccessible(true);
      if (field.get(null) instanceof Path folder) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> empty(folder), "llano-cleanup"));
      }
    } catch (ReflectiveOperationException | RuntimeException e) {
      LOG.log(Level.DEBUG, "ONNX Runtime may leave an empty temporary folder: {0}", e);
    }
  }

  private static void empty(Path folder) {
    File[] files = folder.toFile().listFiles();
    for (File file : files == null ? new File[0] : files) {
      if (!file.delete()) {
        return; // Windows keeps a loaded library.
      }
    }
  }
}
