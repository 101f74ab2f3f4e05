package dev.llano;

import static com.google.common.base.Preconditions.checkNotNull;

import dev.llano.inference.internal.importer.WeightType;
import dev.llano.inference.internal.runtime.Provider;
import dev.llano.internal.store.ModelExport;
import dev.llano.internal.store.ModelStore;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Fetches, inspects, checks and exports models ahead of use. A translator fetches its own model, so
 * most programs never need this class. Immutable; each {@code with…} method makes a copy.
 *
 * <pre>{@code
 * Models.create().export(Models.DEFAULT, Path.of("model"));
 * }</pre>
 *
 * <p>A model is named as a hub model ({@code owner/name}, or {@code owner/name@revision}), a model
 * folder, the folder of a T5 or Marian checkpoint, or {@code classpath:resource/folder}.
 */
public final class Models {
  /**
   * The model that is used when none is named: {@code google/flan-t5-large}, unless the environment
   * variable {@code LLANO_MODEL} names another.
   */
  public static final String DEFAULT = ModelStore.DEFAULT_MODEL;

  /** The hub name of the small model, which is faster than the default and less often right. */
  public static final String SMALL = String.valueOf(ModelStore.BASE_MODEL);

  private final @Nullable Path cache;
  private final boolean offline;
  private final DownloadListener listener;
  private final @Nullable Precision precision;

  private Models(
      @Nullable Path cache,
      boolean offline,
      DownloadListener listener,
      @Nullable Precision precision) {
    this.cache = cache;
    this.offline = offline;
    this.listener = listener;
    this.precision = precision;
  }

  /**
   * Uses the usual cache, the network when needed, and the precision that a translator would choose
   * here: {@link Precision#INT8}, or {@link Precision#FP16} where CUDA works.
   */
  public static Models create() {
    return new Models(null, false, DownloadListener.NONE, null);
  }

  /** Uses this cache folder in place of {@code LLANO_CACHE} or {@code ~/.cache/llano}. */
  public Models withCache(Path folder) {
    return new Models(checkNotNull(folder), offline, listener, precision);
  }

  /** Never uses the network, if true. {@code HF_HUB_OFFLINE=1} has the same effect. */
  public Models withOffline(boolean offline) {
    return new Models(cache, offline, listener, precision);
  }

  /** Reports the progress of downloads. */
  public Models withDownloadListener(DownloadListener listener) {
    return new Models(cache, offline, checkNotNull(listener), precision);
  }

  /** Builds checkpoints at this precision. A model folder keeps the precision that it has. */
  public Models withPrecision(Precision precision) {
    return new Models(cache, offline, listener, checkNotNull(precision));
  }

  /** Makes a model ready for use: fetches and builds it, or repairs its cached copy, if need be. */
  public ModelInfo pull(String model) {
    return new ModelInfo(store().open(model, weights()));
  }

  /** Describes a model without the network. Empty if it has not been pulled yet. */
  public Optional<ModelInfo> info(String model) {
    return store().describe(model, weights()).map(ModelInfo::new);
  }

  /**
   * Checks every file of a model against its SHA-256, after pulling the model if it is absent.
   *
   * @throws LlanoException naming the file that is damaged; nothing is repaired
   */
  public ModelInfo verify(String model) {
    return new ModelInfo(store().verify(model, weights()));
  }

  /** Writes a model to a new or empty folder, which then works with no network and no cache. */
  public ModelInfo export(String model, Path folder) {
    return new ModelInfo(ModelExport.write(() -> store().open(model, weights()), folder));
  }

  private ModelStore store() {
    return new ModelStore(cache, offline, listener::onProgress);
  }

  private WeightType weights() {
    if (precision != null) {
      return precision.weights();
    }
    return Precision.usualOn(Provider.cudaWorks() ? Device.CUDA : Device.CPU).weights();
  }
}
