package dev.llano.readability;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads the lists in this module's jar, which {@code scripts/word_lists.py} writes. */
final class WordLists {
  private WordLists() {}

  static byte[] bytes(String name) {
    try (InputStream in = WordLists.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new IllegalStateException(
            name + " is missing from the class path: keep llano-readability's resources");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read " + name + " from llano-readability", e);
    }
  }

  static List<String> lines(String name) {
    return new String(bytes(name), UTF_8).lines().toList();
  }
}
