package dev.llano.internal.store;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.llano.LlanoException;
import dev.llano.inference.internal.importer.Adapter;
import dev.llano.inference.internal.importer.CheckpointFiles;
import dev.llano.inference.internal.importer.CheckpointImporter;
import dev.llano.inference.internal.importer.WeightType;
import dev.llano.inference.internal.model.Manifest.Feature;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns what a user calls a model into a verified model folder. A model is a hub name ({@code
 * owner/name}, or {@code owner/name@revision}), a model folder, a Transformers checkpoint's folder,
 * or {@code classpath:resource/folder}. Safe to use from several threads and processes.
 */
public final class ModelStore {
  /** The hub name of the better of the two models that have a shipped adapter. */
  public static final String LARGE_MODEL = "google/flan-t5-large";

  /** The hub name of the smaller and faster one. */
  public static final String BASE_MODEL = "google/flan-t5-base";

  /** The model that is used when none is named. */
  public static final String DEFAULT_MODEL =
      Environment.system().get("LLANO_MODEL").orElse(LARGE_MODEL);

  static final String BRING_A_FOLDER =
      "To work without the network, run 'llano model export DIR' on a machine that has one, copy"
          + " DIR here, and give it as the model.";

  private static final System.Logger LOG = System.getLogger(ModelStore.class.getName());

  private final ModelCache cache;
  private final @Nullable HubClient hub;
  private final Progress listener;
  private final Environment environment;
  private final List<PinnedModel> pinnedModels;

  /**
   * Creates a store, touching neither the disk nor the network.
   *
   * @param cache the cache folder, or null for the usual one
   * @param offline whether to stay off the network, as {@code HF_HUB_OFFLINE} also asks
   */
  public ModelStore(@Nullable Path cache, boolean offline, Progress listener) {
    this(
        cache,
        offline,
        listener,
        Environment.system(),
        PinnedModel.SHIPPED,
        Duration.ofMillis(500));
  }

  ModelStore(
      @Nullable Path cache,
      boolean offline,
      Progress listener,
      Environment environment,
      List<PinnedModel> pinnedModels,
      Duration firstRetry) {
    this.cache = new ModelCache(cache == null ? environment.cache() : cache);
    this.hub = offline || environment.offline() ? null : new HubClient(environment, firstRetry);
    this.listener = listener;
    this.environment = environment;
    this.pinnedModels = pinnedModels;
  }

  /** Returns the path of {@link #open}'s folder. */
  public Path resolve(String model, WeightType precision) {
    return open(model, precision).path();
  }

  /**
   * Returns a model's folder with every file checked, fetching and building it if need be. A folder
   * that is already a model keeps its own precision.
   */
  public ModelFolder open(String model, WeightType precision) {
    return reporting(
        model,
        () -> {
          Optional<ModelCache.Entry> entry = entry(model, precision);
          return entry.isPresent() ? cache.open(entry.get()) : ModelFolder.open(Path.of(model));
        });
  }

  /** Reads the manifest of a model that is on this machine already, and changes nothing. */
  public Optional<ModelFolder> describe(String model, WeightType precision) {
    return present(model, precision, ModelFolder::describe);
  }

  /** Like {@link #open}, but reports damage in the cache and does not repair it. */
  public ModelFolder verify(String model, WeightType precision) {
    return present(model, precision, ModelFolder::verify).orElseGet(() -> open(model, precision));
  }

  /** Returns the shipped adapter of {@link #LARGE_MODEL} or {@link #BASE_MODEL}. */
  public Adapter shippedAdapter(String model) throws IOException {
    return pinned(model).orElseThrow().adapter();
  }

  /** Returns the folder of the checkpoint of one of those two, fetching it if need be. */
  public Path pinnedCheckpoint(String model) {
    PinnedModel pinned = pinned(model).orElseThrow();
    HubName name = pinned.name();
    return reporting(
        name.repository(),
        () -> {
          try (CacheLock unused = CacheLock.on(cache.downloads(name))) {
            return checkpoint(name, pinned.sha256()).gather();
          }
        });
  }

  private Optional<PinnedModel> pinned(String model) {
    return pinnedModels.stream().filter(pinned -> pinned.isNamed(model)).findFirst();
  }

  /** Gathers a checkpoint. If a pinned one cannot be had, says which other is in the cache. */
  private Path gather(HubCheckpoint checkpoint, @Nullable PinnedModel wanted) throws IOException {
    try {
      return checkpoint.gather();
    } catch (LlanoException e) {
      for (PinnedModel other : pinnedModels) {
        if (wanted != null
            && !other.equals(wanted)
            && Files.isDirectory(cache.downloads(other.name()))) {
          throw new LlanoException(
              "%s The cache has %2$s. To use that, set LLANO_MODEL=%2$s, or pass it to --model or to the builder's model()."
                  .formatted(e.getMessage(), other.name().repository()),
              e);
        }
      }
      throw e;
    }
  }

  private HubCheckpoint checkpoint(HubName name, Map<String, String> pinned) throws IOException {
    return new HubCheckpoint(
        name, pinned, cache.downloads(name), environment.huggingFaceCache(), hub, listener);
  }

  private Optional<ModelFolder> present(
      String model, WeightType precision, Function<Path, ModelFolder> reader) {
    return reporting(
        model,
        () -> {
          Optional<ModelCache.Entry> entry = entry(model, precision);
          if (entry.isEmpty()) {
            return Optional.of(reader.apply(Path.of(model)));
          }
          try {
            return Optional.of(cache.path(entry.get())).filter(Files::exists).map(reader);
          } catch (ModelException e) {
            throw new LlanoException(
                ModelCache.damage(e) + " Run 'llano model pull' to repair the cache.", e);
          }
        });
  }

  /** How to build a model in the cache; empty if it is a model folder already. */
  private Optional<ModelCache.Entry> entry(String model, WeightType precision) throws IOException {
    checkArgument(!model.isBlank(), "The model's name is empty");
    if (model.startsWith(ClassPathModel.PREFIX)) {
      return Optional.of(ClassPathModel.named(model).entry());
    }
    Optional<PinnedModel> pinned = pinned(model);
    if (pinned.isPresent()) {
      return Optional.of(fromHub(pinned.get().name(), pinned.get(), precision));
    }
    Path folder = Path.of(model);
    if (Files.isDirectory(folder)) {
      boolean checkpoint =
          !Files.exists(folder.resolve(ModelFolder.MANIFEST))
              && Files.exists(folder.resolve(CheckpointFiles.CONFIG));
      return checkpoint
          ? Optional.of(fromFolder(folder.toRealPath(), precision))
          : Optional.empty();
    }
    if (Files.exists(folder)) {
      throw new LlanoException(model + " is a file. Give the folder that holds the model.");
    }
    HubName name =
        HubName.parse(model)
            .orElseThrow(
                () ->
                    new LlanoException(
                        "There is no folder " + model + ", and a hub name looks like owner/name."));
    return Optional.of(fromHub(name, null, precision));
  }

  private ModelCache.Entry fromHub(
      HubName name, @Nullable PinnedModel pinned, WeightType precision) {
    return new ModelCache.Entry(
        name.toString().replace("/", "--"),
        precision.label(),
        "v" + CheckpointImporter.VERSION + (pinned == null ? "" : "-" + pinned.tuning().version()),
        folder -> {
          try (CacheLock unused = CacheLock.on(cache.downloads(name))) {
            HubCheckpoint checkpoint =
                checkpoint(name, pinned == null ? Map.of() : pinned.sha256());
            Path files = gather(checkpoint, pinned);
            Adapter adapter = pinned == null ? null : pinned.adapter();
            build(name.repository(), checkpoint.revision(), precision, adapter, files, folder);
          }
        });
  }

  /**
   * The version covers each file's size and time, so a checkpoint saved again is imported again.
   */
  private static ModelCache.Entry fromFolder(Path checkpoint, WeightType precision)
      throws IOException {
    Hasher contents = Hashing.sha256().newHasher();
    for (Path file : Folders.list(checkpoint)) {
      if (Files.isRegularFile(file) && CheckpointFiles.matters(file)) {
        contents.putString(
            file + " " + Files.size(file) + " " + Files.getLastModifiedTime(file), UTF_8);
      }
    }
    String place = Hashing.sha256().hashString(checkpoint.toString(), UTF_8).toString();
    String name = String.valueOf(checkpoint.getFileName());
    return new ModelCache.Entry(
        "folder-" + place.substring(0, 16),
        precision.label(),
        "v" + CheckpointImporter.VERSION + "-" + contents.hash().toString().substring(0, 16),
        folder -> build(name, "", precision, null, checkpoint, folder));
  }

  private static void build(
      String name,
      String revision,
      WeightType precision,
      @Nullable Adapter adapter,
      Path from,
      Path to)
      throws IOException {
    LOG.log(System.Logger.Level.DEBUG, "Building {0} from {1}", name, from);
    Set<Feature> features =
        adapter == null
            ? CheckpointFiles.read(from.resolve(CheckpointFiles.CONFIG)).features()
            : ShippedAdapter.FEATURES;
    new CheckpointImporter(name, revision, precision, features).write(from, adapter, to);
  }

  private interface Work<T> {
    T run() throws IOException;
  }

  private <T> T reporting(String model, Work<T> work) {
    try {
      return work.run();
    } catch (ModelException e) {
      throw new LlanoException(String.valueOf(e.getMessage()), e);
    } catch (IOException e) {
      Waiting.checkInterrupt();
      throw new LlanoException(
          "Cannot prepare %s in %s: %s. The cache needs to be writable and to have room; LLANO_CACHE moves it."
              .formatted(model, cache.root(), Folders.reason(e)),
          e);
    }
  }
}
