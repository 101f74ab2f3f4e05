package dev.llano.internal.text;

import dev.llano.LlanoException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Stops a call when its time is up or its thread is interrupted. */
public final class Deadline {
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

  <T> T await(Future<T> work) {
    try {
      return work.get(remaining(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw interrupted(e);
    } catch (TimeoutException e) {
      throw timedOut(e);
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

  private long remaining() {
    return nanos - (System.nanoTime() - start);
  }

  private static LlanoException interrupted(InterruptedException cause) {
    return new LlanoException("The translation was interrupted", cause);
  }

  private LlanoException timedOut(TimeoutException cause) {
    return new LlanoException(
        "The translation took longer than its timeout of " + nanos / 1_000_000 + " ms", cause);
  }
}
