package dev.llano.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.llano.LlanoException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/**
 * A file that is written whole or not at all: the bytes go to a temporary file beside it, which
 * {@link #commit} renames. Closing without a commit leaves the target as it was. A device or a
 * named pipe cannot be replaced, and is written directly.
 */
public final class AtomicFile implements AutoCloseable {
  private final Path target;
  private final Path written;
  private final FileChannel channel;
  private final OutputStream stream;

  private AtomicFile(Path target, Path written, FileChannel channel) {
    this.target = target;
    this.written = written;
    this.channel = channel;
    this.stream = new BufferedOutputStream(Channels.newOutputStream(channel));
  }

  /** Starts a file, failing at once if its folder cannot be written. */
  public static AtomicFile create(Path file) {
    if (Files.isDirectory(file)) {
      throw new LlanoException("Cannot write " + file + ": it is a folder, not a file");
    }
    try {
      boolean exists = Files.exists(file);
      if (exists && !Files.isRegularFile(file)) {
        return new AtomicFile(file, file, FileChannel.open(file, WRITE));
      }
      Path target = exists ? file.toRealPath() : file;
      Path temporary = target.resolveSibling(".llano-" + UUID.randomUUID() + ".tmp");
      AtomicFile atomic =
          new AtomicFile(target, temporary, FileChannel.open(temporary, CREATE_NEW, WRITE));
      if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
      }
      return atomic;
    } catch (IOException e) {
      throw TextFiles.failure("write", file, e);
    }
  }

  /** Writes a whole file in UTF-8. */
  public static void writeString(Path file, String text) {
    try (AtomicFile atomic = create(file)) {
      atomic.write(text);
      atomic.commit();
    }
  }

  /** The file's bytes go here. Flush what wraps it, but leave closing to this class. */
  public OutputStream stream() {
    return stream;
  }

  /** Appends text in UTF-8. */
  public void write(String text) {
    try {
      stream.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw TextFiles.failure("write", target, e);
    }
  }

  /** Puts what was written in the target's place. */
  public void commit() {
    try {
      stream.flush();
      if (!written.equals(target)) {
        channel.force(false);
        channel.close();
        Files.move(written, target, ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw TextFiles.failure("write", target, e);
    }
  }

  /** Discards what was not committed. Idempotent, and safe from a shutdown hook. */
  @Override
  public void close() {
    try {
      channel.close();
      if (!written.equals(target)) {
        Files.deleteIfExists(written);
      }
    } catch (IOException e) {
      throw TextFiles.failure("write", target, e);
    }
  }
}
