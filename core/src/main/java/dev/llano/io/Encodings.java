package dev.llano.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Tells the encoding of text from its bytes. */
final class Encodings {
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  /** An encoding that the first bytes give away, and the length of its byte order mark. */
  record Opening(Charset charset, int markLength) {}

  private Encodings() {}

  /** Looks for a byte order mark, or for the zero high bytes of Latin letters in UTF-16. */
  static @Nullable Opening opening(byte[] bytes, int length) {
    if (startsWith(bytes, length, 0xef, 0xbb, 0xbf)) {
      return new Opening(UTF_8, 3);
    }
    if (startsWith(bytes, length, 0xff, 0xfe)) {
      return new Opening(UTF_16LE, 2);
    }
    if (startsWith(bytes, length, 0xfe, 0xff)) {
      return new Opening(UTF_16BE, 2);
    }
    int sample = Math.min(length, 512);
    int[] zeros = new int[2];
    for (int i = 0; i < sample; i++) {
      zeros[i % 2] += bytes[i] == 0 ? 1 : 0;
    }
    if (4 * Math.abs(zeros[0] - zeros[1]) < Math.max(sample, 1)) {
      return null;
    }
    return new Opening(zeros[1] > zeros[0] ? UTF_16LE : UTF_16BE, 0);
  }

  static boolean isAscii(byte[] bytes, int from, int to) {
    for (int i = from; i < to; i++) {
      if (bytes[i] < 0) {
        return false;
      }
    }
    return true;
  }

  /**
   * Tells UTF-8 from an older encoding by a vote, so that one damaged byte in UTF-8 is reported and
   * does not turn every accent into two wrong letters.
   */
  static boolean isUtf8(byte[] bytes, int from, int to) {
    int votesForUtf8 = 0;
    for (char c : new String(bytes, from, to - from, UTF_8).toCharArray()) {
      if (c >= 0x80) {
        votesForUtf8 += c == '\uFFFD' ? -1 : 1;
      }
    }
    for (int i = from; i + 2 < to; i++) {
      if (bytes[i] == (byte) 0xef && bytes[i + 1] == (byte) 0xbf && bytes[i + 2] == (byte) 0xbd) {
        votesForUtf8 += 2; // The text's own replacement character, counted against it above.
      }
    }
    return votesForUtf8 >= 0;
  }

  /** Reads a declared name as browsers do: Latin-1, ASCII and a false Unicode are Windows-1252. */
  static Charset declared(String name) {
    return name.matches("(?i)utf-?\\d+(?:[bl]e)?|unicode|(?:us-)?ascii|latin-?1|iso[-_]?8859[-_]?1")
        ? WINDOWS_1252
        : Charset.forName(name.equalsIgnoreCase("macintosh") ? "x-MacRoman" : name);
  }

  private static boolean startsWith(byte[] bytes, int length, int... mark) {
    for (int i = 0; i < mark.length; i++) {
      if (i >= length || bytes[i] != (byte) mark[i]) {
        return false;
      }
    }
    return true;
  }
}
