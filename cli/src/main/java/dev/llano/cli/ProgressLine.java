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

  private ProgressLine(PrintWriter err) {
    this.err = err;
  }

  /** Starts building a bar that counts to {@code total}, or to an unknown end if that is -1. */
  static ProgressBarBuilder bar(PrintWriter err, String task, long total) {
    ProgressLine line = new ProgressLine(err);
    return new ProgressBarBuilder()
        .setTaskName(task)
        .setInitialMax(total)
        .setStyle(ProgressBarStyle.ASCII)
        .setUpdateIntervalMillis(line.terminal ? 200 : 10_000)
        .setConsumer(line);
  }

  @Override
  public int getMaxRenderedLength() {
    return 79;
  }

  @Override
  public void accept(String rendered) {
    err.print(terminal ? "\r" + rendered : rendered + System.lineSeparator());
    err.flush();
  }

  @Override
  public void close() {
    if (terminal) {
      err.println();
    }
  }
}
