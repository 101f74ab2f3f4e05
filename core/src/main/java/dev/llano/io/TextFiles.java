package dev.llano.io;

import dev.llano.LlanoException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Opens text in UTF-8 or UTF-16, with or without a byte order mark, or in Windows-1252. Every
 * failure is a {@link LlanoException} that names the source.
 */
public final class TextFiles {
  private TextFiles() {}

  /** Opens a file to be read line by line. */
  public static LineReader open(Path file) {
    if (Files.isDirectory(file)) {
      throw new LlanoException("Cannot read " + file + ": it is a folder, not a file");
    }
    try {
      return open(Files.newInputStream(file), file.toString());
    } catch (IOException e) {
      throw failure("read", file, e);
    }
  }

  /** Opens a stream, which closing the reader closes; errors call it {@code name}. */
  public static LineReader open(InputStream stream, String name) {
    return new LineReader(stream, name);
  }

  /** Returns all the lines of a small file, without their line ends. */
  public static List<String> readLines(Path file) {
    try (LineReader reader = open(file)) {
      List<String> lines = new ArrayList<>();
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        lines.add(line);
      }
      return lines;
    }
  }

  static LlanoException failure(String verb, Object name, IOException cause) {
    String reason = cause.getMessage();
    if (cause instanceof NoSuchFileException) {
      reason = "no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      reason = "permission denied";
    } else if (cause instanceof FileSystemException system && system.getReason() != null) {
      reason = system.getReason();
    }
    return new LlanoException("Cannot " + verb + " " + name + ": " + reason, cause);
  }
}
