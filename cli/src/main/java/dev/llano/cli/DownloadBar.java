package dev.llano.cli;

import dev.llano.DownloadListener;
import java.io.PrintWriter;
import java.time.Duration;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;

/** Shows a progress bar for each large file that is downloaded. */
final class DownloadBar implements DownloadListener, AutoCloseable {
  private static final long MEGABYTE = 1_000_000;

  private final PrintWriter err;
  private @Nullable ProgressBar bar;

  DownloadBar(PrintWriter err) {
    this.err = err;
  }

  @Override
  public void onProgress(String file, long bytesDone, long bytesTotal) {
    if (bar == null) {
      if (Math.max(bytesDone, bytesTotal) < MEGABYTE) {
        return;
      }
      bar =
          ProgressLine.bar(err, "Downloading " + file, bytesTotal)
              .setUnit(" MB", MEGABYTE)
              .startsFrom(bytesDone, Duration.ZERO)
              .build();
    }
    bar.maxHint(bytesTotal).stepTo(bytesDone);
    if (bytesDone == bytesTotal) {
      close();
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      bar = null;
    }
  }
}
