package dev.llano.cli;

import java.io.PrintWriter;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;

/** Draws a progress bar: in place on a terminal, and as an occasional line in a log. */
final class ProgressLine implements ProgressBarConsumer {
  private final PrintWriter err;

  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
  private final boolean terminal = System.console() != null;

  private final boolean erasable;

  /** How many characters of a bar the terminal's last line holds. */
  private int drawn;

  private ProgressLine(PrintWriter err, boolean erasable) {
    this.err = err;
    this.erasable = erasable;
  }

  /** Returns a line that shares the terminal with results, and leaves nothing on it. */
  static ProgressLine erasable(PrintWriter err) {
    return new ProgressLine(err, true);
  }

  /** Starts building a bar that counts to {@code total}, or to an unknown end if that is -1. */
  static ProgressBarBuilder bar(PrintWriter err, String task, long total) {
    return new ProgressLine(err, false).bar(task, total);
  }

  /** The same, on this line. */
  ProgressBarBuilder bar(String task, long total) {
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(total)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(terminal ? 200 : 10_000)
        .setConsumer(this);
  }

  /** Prints whole lines where the bar was. It comes back below them. */
  synchronized void aside(Runnable print) {
    if (drawn > 0) {
      err.print("\r" + " ".repeat(drawn) + "\r");
      err.flush();
      drawn = 0;
    }
    print.run();
  }

  @Override
  public int getMaxRenderedLength() {
    return 79;
  }

  @Override
  public synchronized void accept(String rendered) {
    drawn = terminal ? rendered.length() : 0;
    err.print(terminal ? "\r" + rendered : rendered + System.lineSeparator());
    err.flush();
  }

  @Override
  public void close() {
    if (erasable) {
      aside(() -> {});
    } else if (terminal) {
      err.println();
    }
  }
}
