package dev.llano.cli;

import dev.llano.TranslationListener;
import java.io.PrintWriter;
import java.util.concurrent.atomic.AtomicInteger;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;

/** Shows how many sentences of a long input are translated. The input may take several calls. */
final class SentenceBar implements AutoCloseable {
  /** A pipe that sends a few lines at a time never has so many sentences waiting. */
  static final int LONG_INPUT = 50;

  private final ProgressLine line;
  private final long inputBytes;
  private long bytesSeen;
  private long sentencesSeen;
  private long done;
  private boolean closed;
  private @Nullable ProgressBar bar;

  /** Creates a bar, as yet unseen, for an input of so many bytes; -1 if that is not known. */
  SentenceBar(PrintWriter err, long inputBytes) {
    this.line = ProgressLine.erasable(err);
    this.inputBytes = inputBytes;
  }

  /** Returns the listener for one call, which translates so many bytes of the input. */
  TranslationListener part(long bytes) {
    AtomicInteger counted = new AtomicInteger();
    return TranslationListener.ofProgress(
        (finished, total) -> {
          if (finished == 0) {
            begin(bytes, total);
          }
          advance(finished - counted.getAndSet(finished));
        });
  }

  /** Prints something else, with the bar out of its way. */
  void aside(Runnable print) {
    line.aside(print);
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (bar != null) {
      bar.maxHint(sentencesSeen).close();
      bar = null;
    }
  }

  private synchronized void begin(long bytes, int sentences) {
    bytesSeen += bytes;
    sentencesSeen += sentences;
    // The rest of the input is taken to have sentences as long as those so far.
    double share = Math.min(1, (double) Math.max(1, bytesSeen) / inputBytes);
    long expected = inputBytes < 0 ? -1 : Math.round(sentencesSeen / share);
    if (bar != null) {
      bar.maxHint(expected);
    } else if (sentences >= LONG_INPUT && !closed) {
      bar = line.bar("Translating sentences", expected).build();
    }
  }

  private synchronized void advance(int sentences) {
    done += sentences;
    if (bar != null) {
      bar.stepTo(done);
    }
  }
}
