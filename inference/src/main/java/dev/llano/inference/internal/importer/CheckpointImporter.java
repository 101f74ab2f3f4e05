package dev.llano.inference.internal.importer;

import com.google.common.collect.Sets;
import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.graph.WeightFile;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelException.Problem;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.model.Ports;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes a model folder from a Transformers checkpoint, holding one tensor in memory at a time. The
 * model gets all five levels by rewording.
 *
 * @param name the model's name, for the manifest
 * @param revision the hub's revision, or an empty string
 * @param weights how the large weights are stored
 * @param features the aids that the manifest turns on
 */
public record CheckpointImporter(
    String name, String revision, WeightType weights, Set<Manifest.Feature> features) {

  /** Raised whenever the same checkpoint would give a different folder, so that caches rebuild. */
  public static final int VERSION = 7;

  private static final String ENCODER = "encoder.onnx";
  private static final String DECODER = "decoder.onnx";

  /**
   * Imports a checkpoint into an empty folder. The manifest is written last, so a folder left by a
   * failure is never taken for a model.
   */
  public ModelFolder write(Path checkpoint, Path folder) throws IOException {
    return write(checkpoint, null, folder);
  }

  /** Imports a checkpoint with an adapter merged in. An adapter's tags replace rewording. */
  public ModelFolder write(Path checkpoint, @Nullable Adapter adapter, Path folder)
      throws IOException {
    Config config = Config.read(existing(checkpoint, "config.json"));
    String language =
        config.text("model_type", "").equals("marian")
            ? MarianLanguages.source(name, config)
            : "es";
    Files.createDirectories(folder);
    try (Tensors base = CheckpointFiles.openWeights(checkpoint)) {
      Tensors tensors = adapter == null ? base : new AdaptedTensors(base, adapter);
      Family family = family(config, tensors);
      for (String file : family.tokenizer().files().values()) {
        Files.copy(existing(checkpoint, file), folder.resolve(file));
      }
      try (WeightFile file = new WeightFile(folder.resolve("weights.bin"))) {
        StoredWeights stored = new StoredWeights(file);
        Files.write(folder.resolve(ENCODER), graph(family::writeEncoder, tensors, stored));
        Files.write(folder.resolve(DECODER), graph(family::writeDecoder, tensors, stored));
        if (weights != WeightType.INT8) { // CUDA has no kernel for the int8 products.
          Graph search = new Graph();
          SearchGraph.write(
              search,
              family.tokens(),
              step -> family.writeDecoder(step, matrices(step, tensors, stored)));
          Files.write(folder.resolve(Ports.SEARCH_GRAPH), search.toBytes());
        }
      }
      return ModelFolder.seal(folder, manifest(family, language, adapter));
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static Family family(Config config, Tensors tensors) {
    return switch (config.text("model_type", "")) {
      case "t5" -> new T5(config, tensors);
      case "marian" -> new Marian(config, tensors);
      default -> throw config.unsupported("model_type", "t5 and marian");
    };
  }

  private byte[] graph(BiConsumer<Graph, Matrices> writer, Tensors tensors, StoredWeights stored) {
    // CUDA would compute hidden shapes on the device, and copy them back at every step.
    Graph graph = weights == WeightType.INT8 ? Graph.withHiddenShapes() : new Graph();
    writer.accept(graph, matrices(graph, tensors, stored));
    return graph.toBytes();
  }

  private Matrices matrices(Graph graph, Tensors tensors, StoredWeights stored) {
    return switch (weights) {
      case INT8 -> new Int8Matrices(graph, tensors, stored);
      case FP16 -> new HalfMatrices(graph, tensors, stored);
      case FP32 -> new FloatMatrices(graph, tensors, stored);
    };
  }

  private Manifest manifest(Family family, String language, @Nullable Adapter adapter) {
    Map<String, Integer> tags = adapter == null ? Map.of() : adapter.tags();
    Map<String, Manifest.Control> levels = new HashMap<>();
    tags.forEach(
        (level, id) -> levels.put(level, new Manifest.Control(DECODER, List.of(id), false, "")));
    for (String level : tags.isEmpty() ? Manifest.LEVELS : List.<String>of()) {
      String tag = adapter == null ? "" : adapter.rewriteTags().getOrDefault(level, "");
      levels.put(level, new Manifest.Control(DECODER, List.of(), !level.equals("NEUTRAL"), tag));
    }
    return new Manifest(
        new Manifest.Origin(name, revision, VERSION),
        language,
        "en",
        Manifest.Architecture.TRANSFORMER,
        weights.label(),
        family.tokenizer(),
        family.tokens(),
        family.prompt(),
        adapter != null && adapter.proofreads()
            ? Sets.union(features, Set.of(Manifest.Feature.PROOFREADING))
            : features,
        adapter == null ? 0 : adapter.hintFormat(),
        ENCODER,
        levels);
  }

  private static Path existing(Path checkpoint, String name) {
    Path file = checkpoint.resolve(name);
    if (!Files.isRegularFile(file)) {
      throw new ModelException(
          Problem.MISSING, file + " is missing. Save the model and its tokenizer to that folder.");
    }
    return file;
  }
}
