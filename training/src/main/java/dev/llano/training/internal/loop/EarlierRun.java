package dev.llano.training.internal.loop;

import dev.llano.LlanoException;
import dev.llano.training.internal.tensor.Tensor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * A run that another one starts from. It is only read.
 *
 * @param settings every key of its config, with the value that it had
 */
public record EarlierRun(Path path, Map<String, String> settings) {
  /** Opens a run's folder, which must hold a checkpoint. */
  public static EarlierRun open(Path path) throws IOException {
    RunFolder folder = new RunFolder(path);
    if (!Files.isDirectory(path) || !folder.hasCheckpoint()) {
      throw new LlanoException(
          "Cannot start from %s: there is no %s. Name the output folder of llano train"
              .formatted(path, folder.checkpoint()));
    }
    return new EarlierRun(path, folder.storedSettings());
  }

  /** Fills a vector with the weights of the last checkpoint. */
  public void readWeights(Tensor values) throws IOException {
    Checkpoint.readWeights(new RunFolder(path).checkpoint(), values);
  }
}
