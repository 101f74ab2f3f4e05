package dev.llano.internal.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.failsafe.RetryPolicy;
import dev.llano.LlanoException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Downloads one file: into {@code NAME.part}, resuming where it stopped, and under its own name
 * only once it is whole and checked. The caller holds the lock on the folder.
 */
final class Downloader {
  private static final Pattern CONTENT_RANGE =
      Pattern.compile("bytes (\\d{1,18})-\\d+/(\\d{1,18})");

  private final HubClient hub;
  private final Progress listener;

  Downloader(HubClient hub, Progress listener) {
    this.hub = hub;
    this.listener = listener;
  }

  /** Returns the SHA-256 of the file, which equals {@code sha256} if that is given. */
  String download(URI source, @Nullable String sha256, Path target) throws IOException {
    String name = target.getFileName().toString();
    Path part = target.resolveSibling(name + ".part");
    if (sha256 == null) {
      Files.deleteIfExists(part); // Nothing could tell whether it came from the same file.
    }
    Predicate<String> isAltered = actual -> sha256 != null && !sha256.equals(actual);
    String actual =
        Retries.run(
            RetryPolicy.<String>builder()
                .handleIf((found, failure) -> failure == null && isAltered.test(found))
                .withMaxAttempts(2),
            () -> {
              String found = fetch(source, name, part);
              if (isAltered.test(found)) {
                Files.delete(part);
              }
              return found;
            });
    if (isAltered.test(actual)) {
      throw new LlanoException(
          "%s arrived altered twice: its SHA-256 is %s, not %s. Check HF_ENDPOINT and any proxy. %s"
              .formatted(source, actual, sha256, ModelStore.BRING_A_FOLDER));
    }
    Files.move(part, target, ATOMIC_MOVE);
    return actual;
  }

  /** Completes the part, and returns its SHA-256. */
  private String fetch(URI source, String name, Path part) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(part.toFile(), "rw")) {
      long size = hub.retrying(source, part.toFile()::length, () -> fill(source, name, file));
      file.getFD().sync();
      listener.onProgress(name, size, size);
    } catch (UncheckedIOException diskFailure) {
      throw diskFailure.getCause();
    }
    return Folders.sha256(part);
  }

  private long fill(URI source, String name, RandomAccessFile file) throws IOException {
    long done = file.length();
    HttpURLConnection answer = hub.get(source, done);
    try {
      if (answer.getResponseCode() == 416) {
        return done; // Whole already, or too long: the checksum will tell.
      }
      long total = answer.getContentLengthLong();
      if (answer.getResponseCode() == 206) {
        Matcher range =
            CONTENT_RANGE.matcher(String.valueOf(answer.getHeaderField("Content-Range")));
        if (!range.matches() || Long.parseLong(range.group(1)) > done) {
          file.setLength(0);
          throw new IOException("the server sent the wrong part of the file");
        }
        done = Long.parseLong(range.group(1));
        total = Long.parseLong(range.group(2));
      } else {
        done = 0;
      }
      file.setLength(done);
      file.seek(done);
      try (InputStream body = answer.getInputStream()) {
        byte[] buffer = new byte[1 << 16];
        for (int count; (count = body.read(buffer)) >= 0; ) {
          write(file, buffer, count);
          done += count;
          if (done != total) {
            listener.onProgress(name, done, total);
          }
          Waiting.checkInterrupt();
        }
      }
      if (done < total) {
        throw new IOException("the connection closed after " + done + " of " + total + " bytes");
      }
      return done;
    } finally {
      answer.disconnect();
    }
  }

  /** A full disk is no network fault, so it must get past the retries. */
  private static void write(RandomAccessFile file, byte[] buffer, int count) {
    try {
      file.write(buffer, 0, count);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
