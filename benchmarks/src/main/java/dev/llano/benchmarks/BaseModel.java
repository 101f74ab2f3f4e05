package dev.llano.benchmarks;

import static com.google.common.base.Preconditions.checkArgument;

import dev.llano.inference.internal.importer.CheckpointImporter;
import dev.llano.inference.internal.importer.WeightType;
import dev.llano.inference.internal.model.Manifest.Feature;
import dev.llano.internal.store.ModelStore;
import dev.llano.internal.store.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes the default model without its adapter, and with only the aids that are named. */
public final class BaseModel {
  private BaseModel() {}

  /** Takes {@code FOLDER int8|fp32 [FOLDING] [GUARD]}, and prints where the checkpoint is. */
  public static void main(String[] args) throws IOException {
    checkArgument(
        args.length >= 2 && args[1].matches("int8|fp32"),
        "Usage: FOLDER int8|fp32 [FOLDING] [GUARD]");
    Set<Feature> features =
        Arrays.stream(args).skip(2).map(Feature::valueOf).collect(Collectors.toSet());
    Path checkpoint =
        new ModelStore(null, false, Progress.NONE).pinnedCheckpoint(ModelStore.DEFAULT_MODEL);
    new CheckpointImporter(
            ModelStore.DEFAULT_MODEL,
            "",
            WeightType.valueOf(args[1].toUpperCase(Locale.ROOT)),
            features)
        .write(checkpoint, Path.of(args[0]));
    System.out.println(checkpoint);
  }
}
