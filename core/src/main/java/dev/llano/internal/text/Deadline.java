package dev.llano.internal.text;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.llano.LlanoException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Stops a call when its time is up or its thread is interrupted. */
public final class Deadline {
  private static final int READS_BETWEEN_CHECKS = 1 << 16;

  private final long start = System.nanoTime();
  private final long nanos;

  /** Starts the clock; null means no time limit. */
  public Deadline(@Nullable Duration timeout) {
    nanos = timeout == null ? Long.MAX_VALUE : TimeUnit.NANOSECONDS.convert(timeout);
  }

  /** Throws if the call has to stop. */
  public void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw interrupted(new InterruptedException());
    }
    if (remaining() <= 0) {
      throw timedOut(new TimeoutException());
    }
  }

  /**
   * Does work on a thread of its own, so that the call ends on time even inside a step that cannot
   * {@link #check}, such as a parser's. Work that is given up is interrupted, and stops at its next
   * check.
   */
  public <T> T enforce(Supplier<T> work) {
    return join(start(work));
  }

  /** Returns a result for each item, in order, from work on up to so many threads. */
  public <T, R> List<R> map(List<T> items, int threads, Function<T, R> work) {
    AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
    AtomicInteger next = new AtomicInteger();
    Supplier<Boolean> worker =
        () -> {
          for (int i; (i = next.getAndIncrement()) < items.size(); ) {
            check();
            results.set(i, work.apply(items.get(i)));
          }
          return true;
        };
    List<Future<Boolean>> others = new ArrayList<>();
    try {
      while (others.size() + 1 < Math.min(threads, items.size())) {
        others.add(start(worker));
      }
      boolean unused = worker.get();
      others.forEach(this::join);
    } finally {
      others.forEach(other -> other.cancel(true));
    }
    return IntStream.range(0, items.size()).mapToObj(results::get).toList();
  }

  /** Starts work on a thread of its own. The caller must {@link #join} or cancel it. */
  public <T> Future<T> start(Supplier<T> work) {
    check();
    FutureTask<T> task = new FutureTask<>(work::get);
    Thread thread = new Thread(task, "llano-call");
    thread.setDaemon(true);
    thread.start();
    return task;
  }

  /** Waits for work that was {@link #start started}, and interrupts it if the call has to stop. */
  public <T> T join(Future<T> task) {
    try {
      return get(task);
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new AssertionError(e);
    } finally {
      task.cancel(true);
    }
  }

  /** Returns a view of a text that checks as it is read, which stops a long regex search. */
  public CharSequence watch(String text) {
    return new CharSequence() {
      private int reads;

      @Override
      public char charAt(int index) {
        if (++reads % READS_BETWEEN_CHECKS == 0) {
          check();
        }
        return text.charAt(index);
      }

      @Override
      public int length() {
        return text.length();
      }

      @Override
      public CharSequence subSequence(int from, int to) {
        return text.substring(from, to);
      }

      @Override
      public String toString() {
        return text;
      }
    };
  }

  /** Waits for work, and throws its failure. */
  public <T> T await(Future<T> work) {
    try {
      return get(work);
    } catch (CancellationException e) {
      throw new LlanoException("The translator was closed during the translation", e);
    } catch (ExecutionException e) {
      Throwable cause = e.getCause();
      throw new LlanoException(
          cause instanceof LlanoException
              ? String.valueOf(cause.getMessage())
              : "The translation failed: " + cause,
          cause);
    }
  }

  private <T> T get(Future<T> work) throws ExecutionException {
    try {
      return work.get(remaining(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw interrupted(e);
    } catch (TimeoutException e) {
      throw timedOut(e);
    }
  }

  private long remaining() {
    return nanos - (System.nanoTime() - start);
  }

  private static LlanoException interrupted(InterruptedException cause) {
    return new LlanoException("The translation was interrupted", cause);
  }

  private LlanoException timedOut(TimeoutException cause) {
    return timedOut(Duration.ofNanos(nanos), cause);
  }

  /** Returns the failure of a call whose time is up. */
  public static LlanoException timedOut(Duration timeout, TimeoutException cause) {
    return new LlanoException(
        "The translation took longer than its timeout of " + timeout.toMillis() + " ms", cause);
  }
}
