package dev.llano.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.llano.LlanoException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Streams lines of text. A line ends only at LF or CRLF, and is returned as soon as its end has
 * arrived, so a pipe can be answered line by line. Not thread-safe.
 */
public final class LineReader implements AutoCloseable {
  private static final int MAX_LINE_BYTES = 16 << 20;

  private final InputStream stream;
  private final String name;
  private byte[] bytes = new byte[1 << 16];
  private int start;
  private int end;
  private boolean exhausted;
  private boolean begun;
  private long lineNumber;
  private String lineEnd = "";
  private boolean marked;
  private String declared = "windows-1252";

  /** Null for as long as the text has been ASCII, which leaves the choice open. */
  private @Nullable CharsetDecoder decoder;

  LineReader(InputStream stream, String name) {
    this.stream = stream;
    this.name = name;
  }

  /** Before the first line: returns up to 64 KB of the input, with one character for each byte. */
  public String peek() {
    boolean more = true;
    while (more && end < bytes.length) {
      more = fill();
    }
    return new String(bytes, 0, end, ISO_8859_1);
  }

  /** Before the first line: names the encoding of input that has no mark and is not UTF-8. */
  public void declare(String charset) {
    declared = charset;
  }

  /** Whether the input opened with a byte order mark. */
  public boolean isMarked() {
    return marked;
  }

  /** Whether what was read has shown itself to be UTF-8, and not merely ASCII. */
  public boolean isUtf8() {
    return is(UTF_8);
  }

  /** Returns the next line without its end, or null after the last. */
  public @Nullable String readLine() {
    if (!begun) {
      begin();
    }
    int width = unitWidth();
    int length = 0;
    while (true) {
      if (start + length + width > end) {
        if (!fill()) {
          break;
        }
      } else if (unit(start + length) == '\n') {
        boolean crlf = length > 0 && unit(start + length - width) == '\r';
        return take(crlf ? length - width : length, crlf ? "\r\n" : "\n");
      } else {
        length += width;
      }
    }
    return start == end ? null : take(end - start, "");
  }

  /** The end of the line last read: LF, CRLF, or empty for a last line that has none. */
  public String lineEnd() {
    return lineEnd;
  }

  /** The number of the line last read, from 1. */
  public long lineNumber() {
    return lineNumber;
  }

  /** What errors call the source. */
  public String name() {
    return name;
  }

  /** Returns all the remaining text with its line ends, refusing more than {@code maxChars}. */
  public String readAll(int maxChars) {
    StringBuilder text = new StringBuilder();
    for (String line = readLine(); line != null; line = readLine()) {
      if ((long) text.length() + line.length() + lineEnd.length() > maxChars) {
        throw new LlanoException(
            name + " is longer than the limit of " + maxChars + " characters: split it");
      }
      text.append(line).append(lineEnd);
    }
    return text.toString();
  }

  @Override
  public void close() {
    try {
      stream.close();
    } catch (IOException e) {
      throw TextFiles.failure("read", name, e);
    }
  }

  private void begin() {
    begun = true;
    boolean more = true;
    while (more && end < 4 && (end == 0 || bytes[end - 1] != '\n')) {
      more = fill();
    }
    Encodings.Opening opening = Encodings.opening(bytes, end);
    if (opening != null) {
      decoder = opening.charset().newDecoder();
      start = opening.markLength();
      marked = start > 0;
    }
  }

  private boolean is(Charset charset) {
    return decoder != null && decoder.charset().equals(charset);
  }

  private int unitWidth() {
    return is(UTF_16LE) || is(UTF_16BE) ? 2 : 1;
  }

  private int unit(int at) {
    if (is(UTF_16LE)) {
      return (bytes[at] & 0xff) | (bytes[at + 1] << 8);
    }
    return is(UTF_16BE) ? (bytes[at] << 8) | (bytes[at + 1] & 0xff) : bytes[at];
  }

  private String take(int length, String ending) {
    lineNumber++;
    lineEnd = ending;
    String line = decode(length);
    start += length + ending.length() * unitWidth();
    if (line.indexOf('\0') >= 0) {
      throw new LlanoException(
          name + " is not plain text: line " + lineNumber + " holds a NUL. Save it as UTF-8 text");
    }
    return line;
  }

  private String decode(int length) {
    if (decoder == null) {
      if (Encodings.isAscii(bytes, start, start + length)) {
        return new String(bytes, start, length, UTF_8);
      }
      decoder = (Encodings.isUtf8(bytes, start, end) ? UTF_8 : declaredCharset()).newDecoder();
    }
    try {
      return decoder.decode(ByteBuffer.wrap(bytes, start, length)).toString();
    } catch (CharacterCodingException e) {
      throw new LlanoException(
          "%s, line %s: not valid %s. The text is damaged, or mixes encodings: save it as UTF-8"
              .formatted(name, lineNumber, decoder.charset()),
          e);
    }
  }

  private Charset declaredCharset() {
    try {
      return Encodings.declared(declared);
    } catch (IllegalArgumentException e) {
      throw new LlanoException(
          name + " declares the unknown encoding " + declared + ": save it as UTF-8", e);
    }
  }

  private boolean fill() {
    if (exhausted) {
      return false;
    }
    if (end == bytes.length) {
      if (end - start >= MAX_LINE_BYTES) {
        throw new LlanoException(
            "%s, line %s: longer than the limit of %s bytes"
                .formatted(name, lineNumber + 1, MAX_LINE_BYTES));
      }
      bytes = Arrays.copyOfRange(bytes, start, start + Math.max(1 << 16, 2 * (end - start)));
      end -= start;
      start = 0;
    }
    try {
      int count = stream.read(bytes, end, bytes.length - end);
      exhausted = count < 0;
      end += Math.max(count, 0);
      return !exhausted;
    } catch (IOException e) {
      throw TextFiles.failure("read", name, e);
    }
  }
}
