package dev.llano.cli;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.llano.LlanoException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Works on batches in order. The next batch starts while the last is finishing, so no core idles,
 * and no more than two are held, so memory does not grow with the input.
 */
final class Pipeline {
  private record Started<T, R>(List<T> batch, Future<List<R>> results) {}

  private Pipeline() {}

  /**
   * Runs until {@code batches} gives an empty one.
   *
   * @param inTurn whether the work on a batch needs that on the one before, and so waits for it
   */
  static <T, R> void run(
      boolean inTurn,
      Callable<List<T>> batches,
      Function<List<T>, List<R>> work,
      BiConsumer<T, R> results) {
    ThreadFactory daemons = new ThreadFactoryBuilder().setDaemon(true).build();
    ExecutorService threads = Executors.newCachedThreadPool(daemons);
    ExecutorService workers = inTurn ? Executors.newSingleThreadExecutor(daemons) : threads;
    Callable<Started<T, R>> start =
        () -> {
          List<T> batch = batches.call();
          return new Started<>(batch, workers.submit(() -> work.apply(batch)));
        };
    try {
      Started<T, R> current = threads.submit(start).get();
      while (!current.batch().isEmpty()) {
        Future<Started<T, R>> next = threads.submit(start);
        List<R> done = current.results().get();
        for (int i = 0; i < done.size(); i++) {
          results.accept(current.batch().get(i), done.get(i));
        }
        current = next.get();
      }
    } catch (ExecutionException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      Throwables.throwIfUnchecked(cause);
      throw new LlanoException(cause.toString(), cause);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new LlanoException("Interrupted", e);
    } finally {
      threads.shutdownNow();
      workers.shutdownNow();
    }
  }
}
