package dev.llano.training.internal.loop;

import java.time.Duration;

/** The clock of one sitting: its speed, its time left and its limit. */
public final class Pace {
  private final long opened = System.nanoTime();
  private final double limit;
  private long began;
  private long steps;
  private long tokens;

  /** Starts the clock. A limit of 0 minutes is none. */
  public Pace(double maxMinutes) {
    limit = maxMinutes > 0 ? maxMinutes * 60 : Double.POSITIVE_INFINITY;
  }

  void beginSteps() {
    began = System.nanoTime();
  }

  void stepped(int batchTokens) {
    steps++;
    tokens += batchTokens;
  }

  boolean isOutOfTime() {
    return secondsSince(opened) >= limit;
  }

  double tokensPerSecond() {
    return tokens / secondsSince(began);
  }

  Duration timeLeft(int stepsLeft) {
    double seconds =
        Math.min(secondsSince(began) / steps * stepsLeft, limit - secondsSince(opened));
    return Duration.ofSeconds(Math.round(Math.max(0, seconds)));
  }

  private static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
