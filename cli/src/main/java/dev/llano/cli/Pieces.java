package dev.llano.cli;

import static dev.llano.ReadabilityTranslator.MAX_CHARACTERS;
import static dev.llano.TranslateOptions.MAX_CONTEXT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.llano.LlanoException;
import dev.llano.io.LineReader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a stream into pieces that can be translated alone, and hands them out in batches: large ones
 * while input is plentiful, and whatever has come when it pauses.
 */
final class Pieces implements AutoCloseable {
  private static final int BATCH_PIECES = 256;
  private static final int BATCH_CHARACTERS = 40_000;
  private static final int LINGER_MILLIS = 15;

  /** How long an unfinished sentence waits for its next line. */
  private static final int PATIENCE_MILLIS = 400;

  /**
   * A line, or the lines up to the end of a sentence.
   *
   * @param ending what to write after the translation
   * @param before the end of the text that precedes it, unless each line stands alone
   */
  record Piece(String text, String ending, long firstLine, String before) {
    Piece(String text, String ending, long firstLine) {
      this(text, ending, firstLine, "");
    }

    /** About how much of a file it took. */
    int bytes() {
      return text.getBytes(UTF_8).length + ending.length();
    }
  }

  /** A line; or, with no line, the end of the input and what caused it. */
  private record Arrival(@Nullable Piece line, @Nullable Throwable failure) {}

  private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
  private final Semaphore room = new Semaphore(BATCH_CHARACTERS);
  private final boolean eachLine;
  private final Thread thread;
  private final StringBuilder unfinished = new StringBuilder();
  private long firstLine;
  private String before = "";
  private @Nullable Arrival end;

  Pieces(LineReader reader, boolean eachLine) {
    this.eachLine = eachLine;
    this.thread = new Thread(() -> read(reader), "llano-input");
    thread.setDaemon(true);
    thread.start();
  }

  /** Before the first batch: whether the whole input is at hand, and is no longer than this. */
  boolean endsWithin(int characters) {
    Uninterruptibles.joinUninterruptibly(thread, 2 * LINGER_MILLIS, MILLISECONDS);
    return !thread.isAlive()
        && arrivals.stream()
                .map(Arrival::line)
                .mapToInt(line -> line == null ? 0 : line.text().length())
                .sum()
            <= characters;
  }

  /** Waits for the next batch; an empty one means that the input has ended. */
  List<Piece> nextBatch(Predicate<String> canCutAfter) throws InterruptedException {
    List<Piece> batch = new ArrayList<>();
    int characters = 0;
    while (end == null
        && batch.size() < BATCH_PIECES
        && (characters < BATCH_CHARACTERS || batch.isEmpty())) {
      Arrival arrival =
          batch.isEmpty() && unfinished.isEmpty()
              ? arrivals.take()
              : arrivals.poll(batch.isEmpty() ? PATIENCE_MILLIS : LINGER_MILLIS, MILLISECONDS);
      if (arrival == null && !batch.isEmpty()) {
        break;
      }
      Piece line = arrival == null ? null : arrival.line();
      if (line == null) {
        end = arrival;
        finish(batch);
      } else {
        room.release(cost(line));
        characters += line.text().length();
        add(line, canCutAfter, batch);
      }
    }
    Throwable failure = end == null ? null : end.failure();
    if (batch.isEmpty() && failure != null) {
      throw new LlanoException(String.valueOf(failure.getMessage()), failure);
    }
    return eachLine || batch.isEmpty() ? batch : List.of(joined(batch));
  }

  /** Makes one piece of several, so that each sentence is translated knowing those before it. */
  private Piece joined(List<Piece> batch) {
    String text = batch.stream().map(Piece::text).collect(Collectors.joining());
    Piece whole = new Piece(text, "", batch.get(0).firstLine(), before);
    String read = before + text;
    before = read.substring(Math.max(0, read.length() - MAX_CONTEXT));
    return whole;
  }

  @Override
  public void close() {
    thread.interrupt();
  }

  private void add(Piece line, Predicate<String> canCutAfter, List<Piece> batch) {
    if (eachLine) {
      batch.add(
          new Piece(line.text(), line.ending().isEmpty() ? "\n" : line.ending(), line.firstLine()));
      return;
    }
    if (unfinished.length() + line.text().length() > BATCH_CHARACTERS) {
      finish(batch);
    }
    firstLine = unfinished.isEmpty() ? line.firstLine() : firstLine;
    unfinished.append(line.text()).append(line.ending());
    if (canCutAfter.test(line.text())) {
      finish(batch);
    }
  }

  private void finish(List<Piece> batch) {
    if (!unfinished.isEmpty()) {
      batch.add(new Piece(unfinished.toString(), "", firstLine));
      unfinished.setLength(0);
    }
  }

  private void read(LineReader reader) {
    try {
      for (String text = reader.readLine(); text != null; text = reader.readLine()) {
        if (text.length() + reader.lineEnd().length() > MAX_CHARACTERS) {
          throw new LlanoException(
              "%s, line %s: longer than the limit of %s characters"
                  .formatted(reader.name(), reader.lineNumber(), MAX_CHARACTERS));
        }
        Piece line = new Piece(text, reader.lineEnd(), reader.lineNumber());
        room.acquire(cost(line));
        arrivals.add(new Arrival(line, null));
      }
      arrivals.add(new Arrival(null, null));
    } catch (InterruptedException | RuntimeException | OutOfMemoryError e) {
      arrivals.add(new Arrival(null, e));
    }
  }

  private static int cost(Piece line) {
    return Math.min(BATCH_CHARACTERS, line.text().length() + 20);
  }
}
