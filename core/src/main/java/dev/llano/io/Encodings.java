package dev.llano.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Utf8;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells the encoding of text from its bytes. A statistical detector misreads short lines: ICU takes
 * "año" for Big5.
 */
final class Encodings {
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  /** An encoding that the first bytes give away, and the length of its byte order mark. */
  record Opening(Charset charset, int markLength) {}

  private Encodings() {}

  /** Looks for a byte order mark, or for the zero high bytes of Latin letters in UTF-16. */
  static @Nullable Opening opening(byte[] bytes, int length) {
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      byte[] mark = "\uFEFF".getBytes(charset);
      if (length >= mark.length && Arrays.equals(mark, Arrays.copyOf(bytes, mark.length))) {
        return new Opening(charset, mark.length);
      }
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
    if (Utf8.isWellFormed(bytes, from, to - from)) {
      return true;
    }
    String text = new String(bytes, from, to - from, UTF_8);
    return 2 * CharMatcher.is('\uFFFD').countIn(text) <= CharMatcher.ascii().negate().countIn(text);
  }

  /** Reads a declared name as browsers do: Latin-1, ASCII and a false Unicode are Windows-1252. */
  static Charset declared(String name) {
    return name.matches("(?i)utf-?\\d+(?:[bl]e)?|unicode|(?:us-)?ascii|latin-?1|iso[-_]?8859[-_]?1")
        ? WINDOWS_1252
        : Charset.forName(name.equalsIgnoreCase("macintosh") ? "x-MacRoman" : name);
  }
}
