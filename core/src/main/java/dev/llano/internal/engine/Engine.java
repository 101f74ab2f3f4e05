package dev.llano.internal.engine;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Comparator.comparingInt;

import com.google.common.collect.Lists;
import com.google.common.util.concurrent.ListenableFuture;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.llano.LlanoException;
import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelFolder;
import dev.llano.inference.internal.runtime.InferenceException;
import dev.llano.inference.internal.runtime.Network;
import dev.llano.internal.text.Deadline;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A loaded model: tokens in, scored hypotheses out. Thread-safe, and a result depends on its own
 * task alone.
 *
 * <p>It sorts each call's tasks into batches, and all calls share its threads. Calls that have one
 * {@link Deadline} are one caller, and callers take turns. A call that times out or is interrupted
 * stops its work promptly, and throws {@link LlanoException}.
 */
public final class Engine implements AutoCloseable {
  private final Codec codec;
  private final Network network;
  private final EngineSettings settings;
  private final Batching batching;
  private final ExecutorService pool;
  private final BatchQueue<Kind, Task, Answer> queue;

  /** What tasks must share to share a batch. Probes have no search. */
  private record Kind(String decoder, @Nullable Search search) {
    static Kind of(Task task) {
      return new Kind(task.input().decoder(), task instanceof Query query ? query.search() : null);
    }
  }

  Engine(Codec codec, Network network, EngineSettings settings) {
    this.codec = codec;
    this.network = network;
    this.settings = settings;
    this.batching = new Batching(settings);
    this.pool =
        Executors.newFixedThreadPool(
            settings.batchesAtOnce(),
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("llano-%d").build());
    this.queue = new BatchQueue<>(pool, settings.batchesAtOnce(), batching::fitTogether, this::run);
  }

  /** Loads a model whose files have been checked. */
  public static Engine open(ModelFolder folder, EngineSettings settings) {
    return ModelLoader.load(folder, settings);
  }

  public Codec codec() {
    return codec;
  }

  public EngineSettings settings() {
    return settings;
  }

  /** Returns the answer to each query, in order. */
  public List<Answer> search(List<Query> queries, Deadline deadline) {
    return search(queries, deadline, count -> {});
  }

  /** The same, and tells {@code answered}, on this thread, the size of each batch that is done. */
  public List<Answer> search(List<Query> queries, Deadline deadline, IntConsumer answered) {
    return perform(queries, deadline, answered);
  }

  /** Returns the attention that each probe asks for, in order. */
  public List<List<float[]>> probe(List<Probe> probes, Deadline deadline) {
    return perform(probes, deadline, count -> {}).stream().map(Answer::attention).toList();
  }

  /** Fails the work in progress, waits for it to stop and frees the model. Idempotent. */
  @Override
  public synchronized void close() {
    if (!pool.isShutdown()) {
      pool.shutdownNow();
      queue.cancelWaiting();
      Uninterruptibles.awaitTerminationUninterruptibly(pool);
      try (Tokenizer unused = codec.tokenizer()) {
        network.close();
      }
    }
  }

  private List<Answer> perform(
      List<? extends Task> tasks, Deadline deadline, IntConsumer performed) {
    checkState(!pool.isShutdown(), "The translator is closed");
    List<List<Integer>> batches = batches(tasks);
    List<ListenableFuture<List<Answer>>> running = new ArrayList<>();
    try {
      for (List<Integer> batch : batches) {
        List<Task> own = batch.stream().<Task>map(tasks::get).toList();
        running.add(queue.submit(deadline, Kind.of(own.get(0)), own));
      }
      Answer[] results = new Answer[tasks.size()];
      for (int b = 0; b < batches.size(); b++) {
        List<Answer> done = deadline.await(running.get(b));
        for (int i = 0; i < done.size(); i++) {
          results[batches.get(b).get(i)] = done.get(i);
        }
        performed.accept(done.size());
      }
      return List.of(results);
    } finally {
      running.forEach(batch -> batch.cancel(true));
    }
  }

  /** Indexes in batches of like lengths, the longest first so that the cores finish together. */
  private List<List<Integer>> batches(List<? extends Task> tasks) {
    Map<Kind, List<Integer>> kinds = new LinkedHashMap<>();
    IntStream.range(0, tasks.size())
        .boxed()
        .sorted(comparingInt(i -> -Batching.length(tasks.get(i))))
        .forEach(
            i -> kinds.computeIfAbsent(Kind.of(tasks.get(i)), unused -> new ArrayList<>()).add(i));
    List<List<Integer>> batches = new ArrayList<>();
    for (List<Integer> same : kinds.values()) {
      int first = 0;
      for (int size : batching.sizes(Lists.transform(same, tasks::get))) {
        batches.add(same.subList(first, first + size));
        first += size;
      }
    }
    return batches;
  }

  private List<Answer> run(Kind kind, List<Task> tasks) {
    List<Input> inputs = tasks.stream().map(Task::input).toList();
    try (Batch batch = new Batch(network, codec.tokens(), inputs)) {
      if (kind.search() != null) {
        return batch.search(tasks.stream().map(Query.class::cast).toList());
      }
      return IntStream.range(0, tasks.size())
          .mapToObj(i -> batch.attention(i, ((Probe) tasks.get(i)).output().toArray()))
          .map(attention -> new Answer(List.of(), attention))
          .toList();
    } catch (ModelException | InferenceException e) {
      throw new LlanoException(String.valueOf(e.getMessage()), e);
    }
  }
}
