package dev.llano.internal.store;

import com.google.common.collect.ImmutableSet;
import dev.llano.LlanoException;
import dev.llano.inference.internal.importer.Adapter;
import dev.llano.inference.internal.model.Manifest.Feature;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * An adapter that ships in this jar.
 *
 * @param version the start of its SHA-256, which a test checks. It is in the name of the cached
 *     folder, so a new adapter rebuilds it
 */
public record ShippedAdapter(String file, String version) implements PinnedModel.Tuning {
  /** The aids of a model that has an adapter. */
  public static final ImmutableSet<Feature> FEATURES =
      ImmutableSet.of(Feature.FOLDING, Feature.HINTS, Feature.GUARD);

  @Override
  public Adapter read() throws IOException {
    Path copy = Files.createTempFile("llano-", "-" + Adapter.FILE);
    try (InputStream in = open()) {
      Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
      return Adapter.read(copy);
    } finally {
      Files.delete(copy);
    }
  }

  InputStream open() {
    InputStream in = ShippedAdapter.class.getResourceAsStream(file);
    if (in == null) {
      throw new LlanoException(
          "The class path lacks dev/llano/internal/store/%s. Keep llano-core's resources when you repackage it."
              .formatted(file));
    }
    return in;
  }
}
