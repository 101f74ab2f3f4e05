package dev.llano.internal.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Lets one thread of one process at a time change a part of the cache. The operating system drops
 * the lock when its holder dies, so none goes stale.
 */
final class CacheLock implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(CacheLock.class.getName());
  private static final int POLL_MILLIS = 50;

  /** On POSIX, closing any channel to a file drops the process's lock: open only one at a time. */
  private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private CacheLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Waits for the lock on a folder, which is created if need be. */
  static CacheLock on(Path folder) throws IOException {
    Path file = Folders.create(folder).toRealPath().resolve(".lock");
    while (!OPEN.add(file)) {
      Waiting.sleep(POLL_MILLIS);
    }
    CacheLock lock;
    try {
      lock = new CacheLock(file, FileChannel.open(file, CREATE, WRITE));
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
      return lock;
    } catch (IOException | RuntimeException e) {
      lock.close();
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
    try {
      channel.close();
    } finally {
      OPEN.remove(file);
    }
  }
}
