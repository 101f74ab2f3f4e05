package dev.llano.internal.engine;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static com.google.common.util.concurrent.MoreExecutors.directExecutor;
import static java.util.Comparator.comparingInt;

import com.google.common.collect.Sets;
import com.google.common.math.IntMath;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.runtime.InferenceException;
import dev.llano.inference.internal.runtime.Network;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Runs a model folder. It sorts sentences into batches, and runs as many at once as its settings
 * allow.
 */
public final class ModelEngine implements SentenceEngine {
  /** Past this many hypotheses a step, a larger batch takes more memory and no less time. */
  private static final int ROWS_A_BATCH = 48;

  private static final int SOURCE_TOKENS_A_BATCH = 1024;

  /** Pretrained models drop clauses from sources much longer than those they learnt from. */
  private static final int LONGEST_SOURCE = 128;

  /** Room for what reading and tags add to a source. */
  private static final int MARGIN = 8;

  private final Model model;
  private final EngineSettings settings;
  private final ExecutorService pool;
  private final BatchQueue<Kind, Job, Map<Level, SentenceResult>> queue;

  /** What levels must share to share a draft. */
  private record Route(String decoder, List<Integer> tags) {}

  /** What sentences must share to share a batch. */
  private record Kind(String decoder, Set<Level> levels) {}

  private record Done(List<Job> jobs, List<Map<Level, SentenceResult>> results) {}

  private ModelEngine(Model model, EngineSettings settings) {
    this.model = model;
    this.settings = settings;
    this.pool =
        Executors.newFixedThreadPool(
            settings.batchesAtOnce(),
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("llano-%d").build());
    this.queue = new BatchQueue<>(pool, settings.batchesAtOnce(), this::fitTogether, this::run);
  }

  /** Loads a model whose files have been checked. */
  public static ModelEngine open(ModelFolder folder, EngineSettings settings) {
    return new ModelEngine(ModelLoader.load(folder, settings), settings);
  }

  @Override
  public Set<Level> levels() {
    return Sets.immutableEnumSet(model.levels());
  }

  @Override
  public boolean fits(String sentence) {
    int limit = Math.min(LONGEST_SOURCE, model.tokens().maxLength() - MARGIN);
    return model.length(sentence) <= limit;
  }

  @Override
  public boolean carries(int codePoint) {
    return model.carries(codePoint);
  }

  @Override
  public Future<List<Map<Level, SentenceResult>>> translate(
      List<SentenceRequest> sentences, Set<Level> levels) {
    checkState(!pool.isShutdown(), "The translator is closed");
    checkArgument(levels().containsAll(levels), "The model has only the levels %s", levels());

    List<ListenableFuture<Done>> batches = new ArrayList<>();
    routes(levels)
        .forEach(
            (route, served) -> {
              for (List<Job> jobs : batches(sentences, route)) {
                batches.add(
                    Futures.transform(
                        queue.submit(
                            Thread.currentThread(), new Kind(route.decoder(), served), jobs),
                        results -> new Done(jobs, results),
                        directExecutor()));
              }
            });
    ListenableFuture<List<Done>> all = Futures.allAsList(batches);
    all.addListener(() -> batches.forEach(batch -> batch.cancel(true)), directExecutor());
    return Futures.transform(all, done -> merge(done, sentences.size(), levels), directExecutor());
  }

  @Override
  public synchronized void close() {
    if (!pool.isShutdown()) {
      pool.shutdownNow();
      queue.cancelWaiting();
      Uninterruptibles.awaitTerminationUninterruptibly(pool);
      model.close();
    }
  }

  /** The levels asked for, and the neutral one that they are compared with, by their route. */
  private Map<Route, Set<Level>> routes(Set<Level> levels) {
    Map<Route, Set<Level>> routes = new LinkedHashMap<>();
    model
        .controls()
        .forEach(
            (level, control) -> {
              if (levels.contains(level) || level == Level.NEUTRAL) {
                routes
                    .computeIfAbsent(
                        new Route(control.decoder(), control.tags()),
                        unused -> EnumSet.noneOf(Level.class))
                    .add(level);
              }
            });
    return routes;
  }

  /** Batches of like lengths, the longest first so that the cores finish together. */
  private List<List<Job>> batches(List<SentenceRequest> sentences, Route route) {
    List<Job> jobs = new ArrayList<>();
    for (int i = 0; i < sentences.size(); i++) {
      jobs.add(new Job(i, sentences.get(i), model.read(sentences.get(i), route.tags())));
    }
    jobs.sort(comparingInt((Job job) -> job.source().ids().length()).reversed());
    int share = IntMath.divide(sentences.size(), settings.batchesAtOnce(), RoundingMode.CEILING);
    List<List<Job>> batches = new ArrayList<>();
    for (int first = 0; first < jobs.size(); ) {
      int end = Math.min(jobs.size(), first + Math.min(share, capacity(jobs.get(first))));
      batches.add(jobs.subList(first, end));
      first = end;
    }
    return batches;
  }

  /** How many sentences a batch holds, if none is longer than this one. */
  private int capacity(Job longest) {
    int length = Network.paddedLength(longest.source().ids().length());
    return Math.max(
        1, Math.min(ROWS_A_BATCH / settings.beamSize(), SOURCE_TOKENS_A_BATCH / length));
  }

  private boolean fitTogether(List<Job> jobs) {
    return jobs.stream().allMatch(job -> jobs.size() <= capacity(job));
  }

  private List<Map<Level, SentenceResult>> run(Kind kind, List<Job> jobs) {
    try (Batch batch = new Batch(model, kind.decoder(), jobs)) {
      return batch.translate(kind.levels(), settings.beamSize());
    } catch (ModelException | InferenceException e) {
      throw new LlanoException(String.valueOf(e.getMessage()), e);
    }
  }

  private static List<Map<Level, SentenceResult>> merge(
      List<Done> batches, int count, Set<Level> levels) {
    List<Map<Level, SentenceResult>> merged = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      merged.add(new EnumMap<>(Level.class));
    }
    for (Done done : batches) {
      for (int i = 0; i < done.jobs().size(); i++) {
        merged.get(done.jobs().get(i).index()).putAll(done.results().get(i));
      }
    }
    for (Map<Level, SentenceResult> results : merged) {
      SentenceResult neutral = results.get(Level.NEUTRAL);
      results.keySet().retainAll(levels);
      if (neutral != null) {
        results.replaceAll(
            (unused, r) ->
                new SentenceResult(
                    r.text(),
                    neutral.text(),
                    r.links(),
                    r.alternatives(),
                    r.attention(),
                    r.confidence(),
                    r.warnings()));
      }
    }
    return merged;
  }
}
