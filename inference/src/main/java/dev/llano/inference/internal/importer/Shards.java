package dev.llano.inference.internal.importer;

import com.google.common.io.Closer;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelException.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Weights spread over several files, with an index whose {@code weight_map} says which is where.
 */
final class Shards implements Tensors {
  private final Path index;
  private final Map<String, String> fileOfTensor;
  private final Map<String, Tensors> files = new HashMap<>();
  private final Closer closer = Closer.create();

  Shards(Path index) throws IOException {
    this.index = index;
    this.fileOfTensor = readIndex(index);
    try {
      for (String name : Set.copyOf(fileOfTensor.values())) {
        Path shard = index.resolveSibling(name);
        if (!Files.isRegularFile(shard)) {
          throw new ModelException(Problem.MISSING, shard + " is missing. Copy every shard.");
        }
        files.put(name, closer.register(CheckpointFiles.openFile(shard)));
      }
    } catch (IOException | RuntimeException e) {
      closer.close();
      throw e;
    }
  }

  static Map<String, String> readIndex(Path index) throws IOException {
    Map<String, String> fileOfTensor = new HashMap<>();
    for (var entry : Config.read(index).json().path("weight_map").properties()) {
      String file = entry.getValue().asText();
      if (!file.matches("\\w[\\w.-]*")) {
        throw new ModelException(
            Problem.CORRUPT,
            index + " names a shard '" + file + "' that is not a plain file name.");
      }
      fileOfTensor.put(entry.getKey(), file);
    }
    return fileOfTensor;
  }

  @Override
  public boolean contains(String name) {
    return fileOfTensor.containsKey(name);
  }

  @Override
  public float[] read(String name, int... shape) {
    Tensors shard = files.get(fileOfTensor.get(name));
    if (shard == null) {
      throw new ModelException(
          Problem.CORRUPT, index + " lists no tensor " + name + ". Save the model again.");
    }
    return shard.read(name, shape);
  }

  @Override
  public void close() throws IOException {
    closer.close();
  }
}
