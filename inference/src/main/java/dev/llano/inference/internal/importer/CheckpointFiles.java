package dev.llano.inference.internal.importer;

import com.google.common.collect.ImmutableList;
import dev.llano.inference.internal.model.Manifest.Feature;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelException.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * What a checkpoint of one architecture is made of.
 *
 * @param tokenizer the names of its tokenizer's files
 * @param optional the names of files that are read if they are there
 * @param features the aids that every model of the architecture needs
 */
public record CheckpointFiles(
    List<String> tokenizer, List<String> optional, Set<Feature> features) {
  /** The file that names the architecture. */
  public static final String CONFIG = "config.json";

  /** The files that can hold the weights or list their shards, the preferred one first. */
  public static final ImmutableList<String> WEIGHTS =
      ImmutableList.of(
          "model.safetensors",
          "model.safetensors.index.json",
          "pytorch_model.bin",
          "pytorch_model.bin.index.json");

  /** Reads a checkpoint's config, and refuses an architecture that cannot be imported. */
  public static CheckpointFiles read(Path file) throws IOException {
    Config config = Config.read(file);
    return switch (config.text("model_type", "")) {
      case "t5" -> {
        T5Variants.check(config);
        yield new CheckpointFiles(List.of("spiece.model"), List.of(), Set.of(Feature.FOLDING));
      }
      case "marian" ->
          new CheckpointFiles(
              List.copyOf(Marian.TOKENIZER.files().values()),
              List.of(MarianLanguages.FILE),
              Set.of());
      default -> throw config.unsupported("model_type", "t5 and marian");
    };
  }

  /** The further files that one of {@link #WEIGHTS} names. */
  public static Set<String> shards(Path weights) throws IOException {
    return isIndex(weights) ? Set.copyOf(Shards.readIndex(weights).values()) : Set.of();
  }

  /** Whether a file in a checkpoint's folder can have a bearing on the imported model. */
  public static boolean matters(Path file) {
    return file.getFileName()
        .toString()
        .matches("(config|tokenizer_config|vocab)\\.json|.*\\.(safetensors|bin|spm|model)");
  }

  /** Opens the weights in a checkpoint's folder. */
  public static Tensors openWeights(Path checkpoint) throws IOException {
    for (String name : WEIGHTS) {
      Path file = checkpoint.resolve(name);
      if (Files.isRegularFile(file)) {
        return isIndex(file) ? new Shards(file) : openFile(file);
      }
    }
    throw new ModelException(
        Problem.MISSING,
        checkpoint + " has no model.safetensors or pytorch_model.bin. Save the model there.");
  }

  static Tensors openFile(Path file) throws IOException {
    return file.toString().endsWith(".bin") ? new TorchFile(file) : new SafetensorsFile(file);
  }

  private static boolean isIndex(Path weights) {
    return weights.toString().endsWith(".index.json");
  }
}
