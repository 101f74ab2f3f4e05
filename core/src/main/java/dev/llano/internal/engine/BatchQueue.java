package dev.llano.internal.engine;

import static com.google.common.util.concurrent.MoreExecutors.directExecutor;
import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import com.google.common.util.concurrent.SettableFuture;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/**
 * Runs batches, taking turns between their callers. A caller that has just come goes first, but not
 * twice running, so neither a long text nor a stream of short ones holds up the rest.
 *
 * <p>When every thread is busy, small batches that wait are run as one, since a decoder's step
 * costs little more for ten sentences than for two. No batch is ever held back to wait for company,
 * and one caller's failure or cancellation does not reach another.
 *
 * @param <K> what batches must share to run together
 * @param <T> an item of a batch
 * @param <R> an item's result
 */
final class BatchQueue<K, T, R> {
  /** A batch looks this far for company, so that a long queue does not slow each one down. */
  private static final int MOST_PASSED = 64;

  private final Executor executor;
  private final Predicate<List<T>> fits;
  private final BiFunction<K, List<T>, List<R>> work;

  /** The callers that have batches waiting; the one whose last turn is longest ago comes first. */
  private final Map<Object, Line> waiting = new LinkedHashMap<>();

  private int idleThreads;
  private boolean newcomerWentLast;

  /** One caller's batches, in order. */
  private final class Line {
    final Object caller;
    final Deque<Part> parts = new ArrayDeque<>();
    boolean served;

    Line(Object caller) {
      this.caller = caller;
    }
  }

  private final class Part {
    final K kind;
    final List<T> items;
    final SettableFuture<List<R>> results = SettableFuture.create();

    Part(K kind, List<T> items) {
      this.kind = kind;
      this.items = items;
    }
  }

  /**
   * Creates an empty queue.
   *
   * @param fits whether so many items may run together
   * @param work gives a result for each item, in order
   */
  BatchQueue(
      Executor executor,
      int threads,
      Predicate<List<T>> fits,
      BiFunction<K, List<T>, List<R>> work) {
    this.executor = executor;
    this.idleThreads = threads;
    this.fits = fits;
    this.work = work;
  }

  /** Returns the items' results. Cancelling them interrupts the work, unless others share it. */
  synchronized ListenableFuture<List<R>> submit(Object caller, K kind, List<T> items) {
    Part part = new Part(kind, items);
    executor.execute(this::runNext);
    waiting.computeIfAbsent(caller, Line::new).parts.add(part);
    return part.results;
  }

  /** Cancels the batches that have not started. */
  void cancelWaiting() {
    List<Part> parts;
    synchronized (this) {
      parts = waiting.values().stream().flatMap(line -> line.parts.stream()).toList();
      waiting.clear();
    }
    parts.forEach(part -> part.results.cancel(false));
  }

  private void runNext() {
    List<Part> parts = take();
    try {
      if (!parts.isEmpty()) {
        run(parts);
      }
    } finally {
      synchronized (this) {
        idleThreads++;
      }
    }
  }

  private synchronized List<Part> take() {
    idleThreads--;
    waiting.values().removeIf(this::isSpent);
    List<Part> parts = new ArrayList<>();
    if (waiting.isEmpty()) {
      return parts;
    }
    Line next =
        waiting.values().stream()
            .filter(line -> !line.served && !newcomerWentLast)
            .findFirst()
            .orElse(waiting.values().iterator().next());
    parts.add(next.parts.remove());
    if (idleThreads == 0) {
      addCompany(parts, next.served);
    }
    newcomerWentLast = !next.served && waiting.values().stream().anyMatch(line -> line.served);
    next.served = true;
    waiting.remove(next.caller);
    waiting.put(next.caller, next);
    waiting.values().removeIf(this::isSpent);
    return parts;
  }

  private boolean isSpent(Line line) {
    while (!line.parts.isEmpty() && line.parts.element().results.isCancelled()) {
      line.parts.remove();
    }
    return line.parts.isEmpty();
  }

  /** The rest of a long text does not join a newcomer, which it would slow down. */
  private void addCompany(List<Part> parts, boolean served) {
    int passed = 0;
    for (Line line : waiting.values()) {
      Iterator<Part> queue = line.parts.iterator();
      while ((served || !line.served) && queue.hasNext() && passed < MOST_PASSED) {
        Part part = queue.next();
        if (!part.results.isCancelled() && canJoin(part, parts)) {
          parts.add(part);
          queue.remove();
        } else {
          passed++;
        }
      }
    }
  }

  private boolean canJoin(Part part, List<Part> parts) {
    List<T> together = items(parts);
    together.addAll(part.items);
    return part.kind.equals(parts.get(0).kind) && fits.test(together);
  }

  private void run(List<Part> parts) {
    FutureTask<List<R>> task = new FutureTask<>(() -> work.apply(parts.get(0).kind, items(parts)));
    Runnable stopIfUnwanted =
        () -> {
          if (parts.stream().allMatch(part -> part.results.isCancelled())) {
            task.cancel(true);
          }
        };
    parts.forEach(part -> part.results.addListener(stopIfUnwanted, directExecutor()));
    task.run();
    if (task.isCancelled()) {
      return;
    }
    try {
      List<R> results = requireNonNull(Futures.getDone(task));
      int first = 0;
      for (Part part : parts) {
        part.results.set(results.subList(first, first + part.items.size()));
        first += part.items.size();
      }
    } catch (ExecutionException e) {
      if (parts.size() == 1) {
        parts.get(0).results.setException(requireNonNull(e.getCause()));
      } else {
        runApart(parts);
      }
    }
  }

  /** Finds out whose failure it was. An interrupt that was meant for one part ends with it. */
  private void runApart(List<Part> parts) {
    for (Part part : parts) {
      if (!part.results.isCancelled()) {
        run(List.of(part));
        if (part.results.isCancelled()) {
          Thread.interrupted();
        }
      }
    }
  }

  private List<T> items(List<Part> parts) {
    List<T> items = new ArrayList<>();
    parts.forEach(part -> items.addAll(part.items));
    return items;
  }
}
