package dev.llano;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.llano.internal.text.Deadline;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Runs a blocking call behind a future that, unlike the JDK's, interrupts it when cancelled. */
final class AsyncCall {
  /** These threads mostly wait for the model's. So many calls fill its batches; more queue. */
  static final int MOST_RUNNING = 128;

  private static final ThreadPoolExecutor THREADS = threads();

  private AsyncCall() {}

  /** Starts the work. The timeout counts from now, even if the work has to queue. */
  static <T> CompletableFuture<T> start(Supplier<T> work, Optional<Duration> timeout) {
    CompletableFuture<T> result = new CompletableFuture<>();
    FutureTask<T> task =
        new FutureTask<>(work::get) {
          // These two come after the task's own end, so that it cannot interrupt the callbacks.
          @Override
          protected void set(T value) {
            super.set(value);
            result.complete(value);
          }

          @Override
          protected void setException(Throwable failure) {
            super.setException(failure);
            result.completeExceptionally(failure);
          }
        };
    CompletableFuture<Boolean> late = new CompletableFuture<>();
    afterwards(
        result,
        () -> {
          late.cancel(false); // Drops the timer.
          if (task.cancel(true)) {
            THREADS.remove(task);
          }
        });
    timeout.ifPresent(
        limit ->
            afterwards(
                late.completeOnTimeout(
                    true, TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS),
                () -> {
                  if (!late.isCancelled()) {
                    result.completeExceptionally(Deadline.timedOut(limit, new TimeoutException()));
                  }
                }));
    THREADS.execute(task);
    return result;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The actions throw nothing.
  private static void afterwards(CompletableFuture<?> future, Runnable action) {
    future.whenComplete((value, failure) -> action.run());
  }

  private static ThreadPoolExecutor threads() {
    ThreadPoolExecutor threads =
        new ThreadPoolExecutor(
            MOST_RUNNING,
            MOST_RUNNING,
            5,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("llano-async-%d").build());
    threads.allowCoreThreadTimeOut(true);
    return threads;
  }
}
