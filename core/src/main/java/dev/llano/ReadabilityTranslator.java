package dev.llano;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.internal.assist.SourceReader;
import dev.llano.internal.document.Limits;
import dev.llano.internal.document.Wrapping;
import dev.llano.internal.engine.EngineSettings;
import dev.llano.internal.pipeline.Call;
import dev.llano.internal.pipeline.Languages;
import dev.llano.internal.pipeline.LoadedModel;
import dev.llano.internal.pipeline.Pipeline;
import dev.llano.internal.pipeline.SentenceModel;
import dev.llano.internal.store.ModelStore;
import dev.llano.internal.text.Deadline;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Translates Spanish to English, offline, at a chosen reading level.
 *
 * <pre>{@code
 * try (ReadabilityTranslator translator = ReadabilityTranslator.create()) {
 *   String easy = translator.translate("Hay que adquirir más alimentos.", Level.SIMPLE);
 * }
 * }</pre>
 *
 * <p>A translator holds a model in memory, so open one and share it. It is thread-safe, concurrent
 * calls share its threads, and a text's translation never depends on what else is translated.
 *
 * <p>A call that fails, times out or is interrupted throws {@link LlanoException} and leaves the
 * translator usable; an interrupted thread keeps its flag. Asking for a level that the model lacks
 * throws {@link IllegalArgumentException}, and use after {@link #close} {@link
 * IllegalStateException}.
 */
public final class ReadabilityTranslator implements Translator, AutoCloseable {
  /** The most characters that one text may have. */
  public static final int MAX_CHARACTERS = Limits.CHARACTERS;

  /** Up to so many characters, no step between two checks of the deadline takes long. */
  private static final int SHORT_CALL = 2000;

  private final SentenceModel model;
  private final Set<Level> levels;
  private final AtomicBoolean closed = new AtomicBoolean();

  ReadabilityTranslator(SentenceModel model) {
    this.model = model;
    this.levels = Sets.immutableEnumSet(model.routes().keySet());
  }

  /** Opens the default model, which is downloaded once if it is not in the cache. */
  public static ReadabilityTranslator create() {
    return builder().build();
  }

  /** Returns a builder, to choose the model and how it runs. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Starts loading the word tables on another thread, and returns at once. A short-lived program
   * that calls this first thing gets its first translation sooner; no program has to.
   */
  public static void preload() {
    SourceReader.preload();
  }

  /**
   * Whether plain text can be cut after this line without cutting a sentence. To translate an
   * endless stream, cut it there, and give each part the one before as its {@linkplain
   * TranslateOptions#withContext context}.
   */
  public boolean canCutAfter(String line) {
    return new Wrapping(Languages.of(model.sourceLanguage())).endsPassage(line);
  }

  /** The levels that the model has, from the easiest to the hardest. */
  @Override
  public Set<Level> levels() {
    return levels;
  }

  /** Translates a text or a document. */
  @Override
  public Translation translate(String text, TranslateOptions options) {
    return translateAll(List.of(text), options).get(0);
  }

  /** Translates texts, each on its own, faster than one by one. Keeps their order. */
  @Override
  public List<Translation> translateAll(List<String> texts, TranslateOptions options) {
    return translateAll(texts, options, TranslationListener.NONE);
  }

  /** The same, with a listener that gets one text's sentences after another's, as they are done. */
  @Override
  public List<Translation> translateAll(
      List<String> texts, TranslateOptions options, TranslationListener listener) {
    requireNonNull(listener, "listener");
    Level level = options.level();
    checkArgument(levels.contains(level), "The model has no level %s; it has %s", level, levels);
    Set<Level> needed = EnumSet.of(level, Level.NEUTRAL);
    if (options.maxGrade().isPresent()) {
      needed.addAll(EnumSet.range(Level.VERY_SIMPLE, level));
    }
    needed.retainAll(levels);
    return run(
        texts,
        options,
        needed,
        listener,
        (documents, feed) ->
            feed.finish(documents.stream().map(it -> it.at(level, options.maxGrade())).toList()));
  }

  /**
   * Translates a text at each of the model's {@link #levels}, for much less than a call each where
   * the levels share a draft. The level of {@code options} is not used.
   */
  @Override
  public Map<Level, Translation> translateAtAllLevels(String text, TranslateOptions options) {
    return translateAllAtAllLevels(List.of(text), options).get(0);
  }

  /** Does {@link #translateAtAllLevels} for many texts, faster than one by one. */
  @Override
  public List<Map<Level, Translation>> translateAllAtAllLevels(
      List<String> texts, TranslateOptions options) {
    return run(
        texts,
        options,
        levels,
        TranslationListener.NONE,
        (documents, feed) ->
            documents.stream()
                .<Map<Level, Translation>>map(
                    it -> Maps.toMap(levels, level -> it.at(level, options.maxGrade())))
                .toList());
  }

  /** Stops the calls in progress, which throw, and frees the model. Idempotent. */
  @Override
  public void close() {
    closed.set(true);
    model.close();
  }

  private <T> List<T> run(
      List<String> texts,
      TranslateOptions options,
      Set<Level> needed,
      TranslationListener listener,
      BiFunction<List<TranslatedDocument>, ListenerFeed, List<T>> finish) {
    checkState(!closed.get(), "The translator is closed");
    Deadline deadline = new Deadline(options.timeout().orElse(null));
    List<String> copy = List.copyOf(texts);
    try (ListenerFeed feed = new ListenerFeed(listener, options, deadline)) {
      Supplier<List<T>> work =
          () -> finish.apply(documents(copy, options, needed, deadline, feed), feed);
      return copy.stream().mapToLong(String::length).sum() <= SHORT_CALL
          ? work.get()
          : deadline.enforce(work);
    }
  }

  private List<TranslatedDocument> documents(
      List<String> texts,
      TranslateOptions options,
      Set<Level> needed,
      Deadline deadline,
      ListenerFeed feed) {
    Call call =
        new Call(
            needed,
            options.format(),
            options.glossary().terms(),
            options.context(),
            options.sourceLocale(),
            options.alternatives(),
            options.attention(),
            deadline);
    try {
      return new Pipeline(model, call, feed)
          .translate(texts).stream()
              .map(it -> new TranslatedDocument(it.document(), it.renditions(), options, deadline))
              .toList();
    } catch (RuntimeException e) {
      if (closed.get()) {
        throw new LlanoException("The translator was closed during the translation", e);
      }
      throw e;
    }
  }

  /** Chooses a translator's model and how it runs. A bad setting is refused at once. */
  public static final class Builder {
    private static final int MAX_BEAM_SIZE = 32;
    private static final int MAX_THREADS = 1024;

    private String model = ModelStore.DEFAULT_MODEL;
    private @Nullable String rewriter;
    private Device device = Device.AUTO;
    private @Nullable Precision precision;
    private int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    private boolean lowLatency;
    private int beamSize = 4;
    private @Nullable Path cacheFolder;
    private boolean offline;
    private DownloadListener downloadListener = DownloadListener.NONE;

    private Builder() {}

    /**
     * Sets the model: a name on the Hugging Face hub, the path of a model folder, or {@code
     * classpath:} and a folder on the class path. The default is {@link Models#DEFAULT}.
     */
    public Builder model(String model) {
      checkArgument(!model.isBlank(), "The model's name is blank");
      this.model = model;
      return this;
    }

    /** Sets a model folder, which needs no network. */
    public Builder model(Path folder) {
      return model(folder.toAbsolutePath().toString());
    }

    /**
     * Sets a second model, named as in {@link #model(String)}, that rewrites the first one's plain
     * translations at the other four levels. Use {@link Models#SMALL} or {@link Models#DEFAULT} for
     * a model that has not learnt levels. By default a model sets its own.
     */
    public Builder rewriter(String rewriter) {
      checkArgument(!rewriter.isBlank(), "The rewriter's name is blank");
      this.rewriter = rewriter;
      return this;
    }

    /** Sets where the model runs. The default is {@link Device#AUTO}. */
    public Builder device(Device device) {
      this.device = requireNonNull(device, "device");
      return this;
    }

    /**
     * Sets the precision of a pretrained model. The default is {@link Precision#INT8} on a CPU, and
     * {@link Precision#FP16} on CUDA.
     */
    public Builder precision(Precision precision) {
      this.precision = requireNonNull(precision, "precision");
      return this;
    }

    /** Sets how many threads all calls share. The default is the number of processors. */
    public Builder threads(int threads) {
      checkArgument(
          threads >= 1 && threads <= MAX_THREADS,
          "The number of threads must be from 1 to %s, not %s",
          MAX_THREADS,
          threads);
      this.threads = threads;
      return this;
    }

    /**
     * Makes the threads work together, so that a lone sentence is answered sooner. Many sentences
     * then take longer. The translations are the same. Default false.
     */
    public Builder lowLatency(boolean lowLatency) {
      this.lowLatency = lowLatency;
      return this;
    }

    /** Sets the beam size, from 1 (greedy search, the fastest) to 32. The default is 4. */
    public Builder beamSize(int beamSize) {
      checkArgument(
          beamSize >= 1 && beamSize <= MAX_BEAM_SIZE,
          "The beam size must be from 1 to %s, not %s",
          MAX_BEAM_SIZE,
          beamSize);
      this.beamSize = beamSize;
      return this;
    }

    /** Sets where downloaded models are kept. The default is in the user's cache folder. */
    public Builder cacheFolder(Path folder) {
      this.cacheFolder = requireNonNull(folder, "folder");
      return this;
    }

    /** Forbids the network, so that a model that is not cached is an error. Default false. */
    public Builder offline(boolean offline) {
      this.offline = offline;
      return this;
    }

    /** Sets who is told of a download's progress. By default nobody is. */
    public Builder downloadListener(DownloadListener listener) {
      this.downloadListener = requireNonNull(listener, "listener");
      return this;
    }

    /**
     * Fetches the model if need be, and loads it.
     *
     * @throws LlanoException if the model cannot be had or cannot run, or if the thread is
     *     interrupted, which keeps its flag
     */
    public ReadabilityTranslator build() {
      checkInterrupt();
      ReadabilityTranslator translator;
      try {
        translator = open();
      } catch (LlanoException e) {
        checkInterrupt(); // An interrupt makes a sound file unreadable.
        throw e;
      }
      if (Thread.currentThread().isInterrupted()) {
        translator.close();
        checkInterrupt();
      }
      return translator;
    }

    private static void checkInterrupt() {
      if (Thread.currentThread().isInterrupted()) {
        throw new LlanoException("Interrupted while opening the model", new InterruptedException());
      }
    }

    private ReadabilityTranslator open() {
      if (threads > 1) {
        SourceReader.preload();
      }
      ModelStore store = new ModelStore(cacheFolder, offline, downloadListener::onProgress);
      EngineSettings settings = EngineSettings.of(device, threads, beamSize);
      Precision wanted = requireNonNullElse(precision, Precision.usualOn(settings.device()));
      ModelFolder folder = store.open(model, wanted.weights());
      if (device == Device.AUTO && new ModelInfo(folder).precision() == Precision.INT8) {
        // CUDA has no kernel for its products, so each would go to the host and back.
        settings = EngineSettings.of(Device.CPU, threads, beamSize);
      }
      settings = settings.withLowLatency(lowLatency);
      if (rewriter == null || rewriter.equals(model)) {
        return new ReadabilityTranslator(LoadedModel.open(folder, settings));
      }
      Precision own = requireNonNullElse(precision, Precision.usualOn(settings.device()));
      return new ReadabilityTranslator(
          LoadedModel.open(folder, store.open(rewriter, own.weights()), settings));
    }
  }
}
