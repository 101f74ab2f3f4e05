package dev.llano.training;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.training.evaluation.LevelFiles;
import dev.llano.training.evaluation.TestSet;
import dev.llano.training.internal.config.RunConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A model's translations of a test set, kept in its folder under a digest of its manifest and of
 * the source lines. Other weights or other lines have another digest, so nothing stale is read.
 */
final class KeptTranslations {
  private static final int DIGEST_LENGTH = 16;

  private KeptTranslations() {}

  /** Reads the translations, having made them if they are not there. */
  static Map<Level, List<String>> of(
      Path model, TestSet test, RunConfig run, TrainingListener listener) throws IOException {
    Path folder = model.resolve("translations").resolve(digest(model, test));
    if (!Files.isDirectory(folder)) {
      listener.onNote("Translating " + test.size() + " lines at each level");
      Path staging = folder.resolveSibling(folder.getFileName() + ".tmp");
      if (Files.exists(staging)) { // Left by a process that was stopped.
        MoreFiles.deleteRecursively(staging, RecursiveDeleteOption.ALLOW_INSECURE);
      }
      LevelFiles files = LevelFiles.create(staging);
      try (ReadabilityTranslator translator =
          ReadabilityTranslator.builder().model(model).threads(run.threads()).build()) {
        files.save(test.translate(translator, done -> {}));
      }
      Files.move(staging, folder, ATOMIC_MOVE);
    }
    return LevelFiles.read(folder, test);
  }

  private static String digest(Path model, TestSet test) throws IOException {
    String both =
        Files.readString(model.resolve(ModelFolder.MANIFEST)) + String.join("\n", test.sources());
    return Hashing.sha256().hashString(both, UTF_8).toString().substring(0, DIGEST_LENGTH);
  }
}
