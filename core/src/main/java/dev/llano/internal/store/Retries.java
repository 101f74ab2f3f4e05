package dev.llano.internal.store;

import com.google.common.base.Throwables;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import dev.failsafe.RetryPolicyBuilder;
import dev.failsafe.function.CheckedSupplier;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;

/**
 * When the store tries again.
 *
 * @param firstWait the wait after a request's first failure, which doubles with each further one
 */
record Retries(Duration firstWait) {
  private static final System.Logger LOG = System.getLogger(Retries.class.getName());
  private static final int MOST_FRUITLESS_TRIES = 5;

  /** The hub's quotas start again every five minutes. */
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(6);

  /** From a delay function, this asks Failsafe for the policy's own backoff. */
  private static final Duration BACKOFF = Duration.ofNanos(-1);

  /** Tries a request until several tries in a row have left {@code progress} where it was. */
  <T> T request(LongSupplier progress, CheckedSupplier<T> attempt) throws IOException {
    Furthest furthest = new Furthest(progress);
    return run(
        RetryPolicy.<T>builder()
            .handleIf(failure -> failure instanceof IOException && furthest.advance())
            .withMaxRetries(-1)
            .withDelay(firstWait),
        () -> run(this.<T>backingOff().abortOn(unused -> furthest.isPassed()), attempt));
  }

  /** Runs under a policy, and throws the last failure as it was. */
  static <T> T run(RetryPolicyBuilder<T> policy, CheckedSupplier<T> attempt) throws IOException {
    try {
      return Failsafe.with(policy.build()).get(attempt);
    } catch (FailsafeException e) {
      Waiting.checkInterrupt();
      if (e.getCause() != null) {
        Throwables.throwIfInstanceOf(e.getCause(), IOException.class);
      }
      throw e;
    }
  }

  private <T> RetryPolicyBuilder<T> backingOff() {
    return RetryPolicy.<T>builder()
        .handle(IOException.class)
        .abortOn(SSLHandshakeException.class)
        .abortOn(failure -> asked(failure).orElse(Duration.ZERO).compareTo(LONGEST_WAIT) > 0)
        .withMaxAttempts(MOST_FRUITLESS_TRIES)
        .withBackoff(firstWait, LONGEST_WAIT)
        .withDelayFn(context -> asked(context.getLastException()).orElse(BACKOFF))
        .onRetryScheduled(
            retry ->
                LOG.log(
                    retry.getDelay().toSeconds() >= 10 ? Level.WARNING : Level.DEBUG,
                    "Trying the download again in {0} s: {1}",
                    retry.getDelay().toSeconds(),
                    retry.getLastException().getMessage()));
  }

  private static Optional<Duration> asked(@Nullable Throwable failure) {
    return failure instanceof Busy busy ? busy.asked() : Optional.empty();
  }

  /** The most progress so far. A file that starts again must pass it before that counts. */
  private static final class Furthest {
    private final LongSupplier progress;
    private long mark;

    Furthest(LongSupplier progress) {
      this.progress = progress;
      this.mark = progress.getAsLong();
    }

    boolean isPassed() {
      return progress.getAsLong() > mark;
    }

    boolean advance() {
      boolean passed = isPassed();
      mark = Math.max(mark, progress.getAsLong());
      return passed;
    }
  }
}
