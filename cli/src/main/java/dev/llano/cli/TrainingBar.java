package dev.llano.cli;

import dev.llano.training.TrainingListener;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/** Shows training's progress: redrawn in place on a terminal, and now and then in a log. */
final class TrainingBar implements TrainingListener, AutoCloseable {
  private static final int CELLS = 14;
  private static final int COLUMNS = 79;

  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
  private final boolean terminal = System.console() != null;

  private final PrintWriter err;
  private final long interval = Duration.ofMillis(terminal ? 200 : 30_000).toNanos();
  private long due = System.nanoTime();
  private boolean drawn;

  TrainingBar(PrintWriter err) {
    this.err = err;
  }

  @Override
  public void onStep(Progress progress) {
    if (System.nanoTime() - due < 0 && progress.step() < progress.steps()) {
      return;
    }
    due = System.nanoTime() + interval;
    int done = (int) ((long) CELLS * progress.step() / progress.steps());
    Duration left = progress.timeLeft();
    String line =
        String.format(
            Locale.ROOT,
            "[%s] %d/%d, perplexity %.4g, %.0f tokens/s, %d:%02d:%02d left",
            "=".repeat(done) + " ".repeat(CELLS - done),
            progress.step(),
            progress.steps(),
            progress.perplexity(),
            progress.tokensPerSecond(),
            left.toHours(),
            left.toMinutesPart(),
            left.toSecondsPart());
    close();
    err.print(terminal ? line : line + System.lineSeparator());
    err.flush();
    drawn = terminal;
  }

  @Override
  public void onNote(String note) {
    close();
    err.println(note);
  }

  /** Wipes the bar off the terminal. */
  @Override
  public void close() {
    if (drawn) {
      err.print("\r" + " ".repeat(COLUMNS) + "\r");
      err.flush();
      drawn = false;
    }
  }
}
