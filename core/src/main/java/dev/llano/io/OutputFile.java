package dev.llano.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.llano.LlanoException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes to a path that a user named, as {@code cp} does: a file that exists is written in place,
 * and so keeps its owner, mode and links. Nothing reaches a file until all of the text is there.
 */
public final class OutputFile {
  private static final Pattern DESCRIPTOR =
      Pattern.compile("(?:/dev|/proc/\\d+(?:/task/\\d+)?)/fd/(\\d{1,9})");
  private static final int MOST_LINKS = 40;

  private OutputFile() {}

  /** Opens the path, then runs {@code work}, which passes its text to the given consumer. */
  public static void write(Path file, Consumer<Consumer<String>> work) {
    writeBytes(file, out -> work.accept(text -> out.accept(text.getBytes(UTF_8))));
  }

  /** The same for bytes. */
  public static void writeBytes(Path file, Consumer<Consumer<byte[]>> work) {
    try {
      if (Files.isDirectory(file)) {
        throw refusal(file, "it is a folder, not a file");
      } else if (!Files.exists(file)) {
        create(file, work);
      } else if (Files.isRegularFile(file) && descriptor(file).isEmpty()) {
        overwrite(file, work);
      } else { // A device, a pipe, or a file that the shell has opened and may be adding to.
        try (OutputStream stream = Files.newOutputStream(file, APPEND)) {
          work.accept(writer(stream, file));
        }
      }
    } catch (IOException e) {
      throw TextFiles.failure("write", file, e);
    }
  }

  /** The open descriptor that a path stands for, as {@code /dev/stdout} does for 1. */
  public static OptionalInt descriptor(Path file) {
    try {
      Path path = file.toAbsolutePath();
      for (int links = 0; links < MOST_LINKS && Files.exists(path); links++) {
        Path folder = path.getParent();
        if (folder == null) {
          break;
        }
        path = folder.toRealPath().resolve(path.getFileName());
        Matcher name = DESCRIPTOR.matcher(path.toString());
        if (name.matches()) {
          return OptionalInt.of(Integer.parseInt(name.group(1)));
        }
        if (!Files.isSymbolicLink(path)) {
          break;
        }
        path = path.resolveSibling(Files.readSymbolicLink(path));
      }
      return OptionalInt.empty();
    } catch (IOException e) {
      throw TextFiles.failure("write", file, e);
    }
  }

  /** Refuses an output that is, under any name, a file that is being read. */
  public static void checkDistinct(Path output, Path input) {
    try {
      if (Files.isRegularFile(output) && Files.exists(input) && Files.isSameFile(output, input)) {
        throw refusal(output, "it is the same file as " + input + ", which is being read");
      }
    } catch (IOException e) {
      throw TextFiles.failure("write", output, e);
    }
  }

  private static void create(Path file, Consumer<Consumer<byte[]>> work) {
    if (Files.isSymbolicLink(file)) {
      throw refusal(file, "it is a link to a file that does not exist");
    }
    try (AtomicFile atomic = AtomicFile.create(file)) {
      guarded(
          atomic::close,
          () -> {
            work.accept(writer(atomic.stream(), file));
            atomic.commit();
          });
    }
  }

  private static void overwrite(Path file, Consumer<Consumer<byte[]>> work) throws IOException {
    // The system would let root write it, but whoever made it read-only meant root too.
    if (Files.getFileAttributeView(file, PosixFileAttributeView.class) != null
        && !PosixFilePermissions.toString(Files.getPosixFilePermissions(file)).contains("w")) {
      throw refusal(file, "it is read-only");
    }
    try (FileChannel target = FileChannel.open(file, WRITE);
        FileChannel draft =
            FileChannel.open(
                Files.createTempFile("llano-", ".tmp"), READ, WRITE, DELETE_ON_CLOSE)) {
      work.accept(writer(Channels.newOutputStream(draft), "a temporary copy of " + file));
      Object copying = new Object();
      guarded(
          () -> {
            synchronized (copying) {
              // Ctrl-C waits here until the copy is whole.
            }
          },
          () -> {
            synchronized (copying) {
              replace(draft, target, file);
            }
          });
    }
  }

  /** Makes room first, so that a full disk is met while the old text is still whole. */
  private static void replace(FileChannel draft, FileChannel target, Path file) {
    try {
      long old = target.size();
      try {
        copy(draft, target, old, draft.size());
      } catch (IOException e) {
        target.truncate(old);
        throw e;
      }
      copy(draft, target, 0, Math.min(old, draft.size()));
      target.truncate(draft.size()).force(false);
    } catch (IOException e) {
      throw TextFiles.failure("write", file, e);
    }
  }

  private static void copy(FileChannel from, FileChannel to, long start, long end)
      throws IOException {
    for (long at = start; at < end; ) {
      at += from.transferTo(at, end - at, to.position(at));
    }
  }

  private static void guarded(Runnable onShutdown, Runnable work) {
    Thread hook = new Thread(onShutdown);
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      work.run();
    } finally {
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException shuttingDown) {
        // The hook is running already.
      }
    }
  }

  private static Consumer<byte[]> writer(OutputStream stream, Object name) {
    return bytes -> {
      try {
        stream.write(bytes);
      } catch (IOException e) {
        throw TextFiles.failure("write", name, e);
      }
    };
  }

  private static LlanoException refusal(Path file, String reason) {
    return new LlanoException("Cannot write " + file + ": " + reason);
  }
}
