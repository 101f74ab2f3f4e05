package dev.llano.internal.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.collect.Lists;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Lets one thread of one process at a time change a part of the cache. The operating system drops
 * the lock when its holder dies, so none goes stale.
 *
 * <p>A holder that leaves nothing in the folder removes the lock's file and the folders that it
 * made. It then writes a byte to the removed file, which tells those who wait on it to start again.
 */
final class CacheLock implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(CacheLock.class.getName());
  private static final int POLL_MILLIS = 50;
  private static final int MOST_TRIES = 100;

  /** On POSIX, closing any channel to a file drops the process's lock: open only one at a time. */
  private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;
  private final int foldersMade;

  private CacheLock(Path file, FileChannel channel, int foldersMade) {
    this.file = file;
    this.channel = channel;
    this.foldersMade = foldersMade;
  }

  /** Waits for the lock on a folder, which is created if need be. */
  static CacheLock on(Path folder) throws IOException {
    return Retries.run( // The last holder may remove the folder meanwhile.
        RetryPolicy.<CacheLock>builder()
            .handle(NoSuchFileException.class)
            .withMaxAttempts(MOST_TRIES),
        () -> take(folder));
  }

  private static CacheLock take(Path folder) throws IOException {
    int missing = 0;
    for (Path it = folder.toAbsolutePath();
        it != null && Files.notExists(it);
        it = it.getParent()) {
      missing++;
    }
    Path file = Folders.create(folder).toRealPath().resolve(".lock");
    while (!OPEN.add(file)) {
      Waiting.sleep(POLL_MILLIS);
    }
    CacheLock lock;
    try {
      lock = new CacheLock(file, FileChannel.open(file, CREATE, WRITE), missing);
    } catch (IOException | RuntimeException e) {
      OPEN.remove(file);
      throw e;
    }
    try {
      if (!lock.tryLock()) {
        LOG.log(System.Logger.Level.DEBUG, "Waiting for another process to finish {0}", folder);
        do {
          Waiting.sleep(POLL_MILLIS);
        } while (!lock.tryLock());
      }
      if (lock.channel.size() > 0 && !(Files.exists(file) && Files.size(file) > 0)) {
        throw new NoSuchFileException(file.toString());
      }
      return lock;
    } catch (IOException | RuntimeException e) {
      lock.release();
      throw e;
    }
  }

  private boolean tryLock() throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldUnderAnotherClassLoader) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    boolean interrupted = Thread.interrupted(); // It would close the channel before the write.
    try {
      removeIfUnused();
    } catch (IOException | UncheckedIOException inUse) {
      LOG.log(System.Logger.Level.DEBUG, "Left a folder in the cache: {0}", inUse);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
      release();
    }
  }

  private void removeIfUnused() throws IOException {
    Path folder = file.getParent();
    if (folder == null) {
      return;
    }
    List<Path> others;
    try (Stream<Path> tree = Files.walk(folder)) {
      others = tree.skip(1).filter(it -> !it.equals(file)).toList();
    }
    if (!others.stream().allMatch(it -> Files.isDirectory(it, NOFOLLOW_LINKS))) {
      return;
    }
    for (Path empty : Lists.reverse(others)) {
      Files.delete(empty);
    }
    Files.delete(file);
    channel.write(ByteBuffer.allocate(1));
    for (int i = 0; i < foldersMade && folder != null; i++, folder = folder.getParent()) {
      Files.delete(folder);
    }
  }

  private void release() throws IOException {
    try {
      channel.close();
    } finally {
      OPEN.remove(file);
    }
  }
}
