package dev.llano.internal.lexicon;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import dev.llano.LlanoException;
import dev.llano.internal.text.ShippedText;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A read-only map of strings that is searched in place, so that loading it makes no objects.
 *
 * <p>The file {@code NAME.tsv.gz} is gzip around UTF-8 lines that end in LF:
 *
 * <pre>
 * llano-NAME VERSION TAB a note for people
 * key TAB value        (one line a key, in the order of their bytes; a value may hold tabs)
 * </pre>
 */
public final class Table {
  static final int VERSION = 1;

  private static final Pattern HEADER = Pattern.compile("llano-([a-z]+) (\\d{1,6})\t.*");

  private final byte[] bytes;
  private final int firstRow;

  private Table(byte[] bytes, int firstRow) {
    this.bytes = bytes;
    this.firstRow = firstRow;
  }

  /** Where tables are read from. */
  @FunctionalInterface
  public interface Source {
    /** Reads the table of this name. */
    Table read(String name);
  }

  /** Returns the tables inside llano-core. */
  public static Source shipped() {
    return name -> {
      String file = fileName(name);
      try (InputStream in = Table.class.getResourceAsStream(file)) {
        if (in == null) {
          throw new LlanoException(file + " is missing from llano-core; keep the jar's resources");
        }
        return parse(in, name, file);
      } catch (IOException e) {
        throw corrupt(file, e.toString());
      }
    };
  }

  /**
   * Returns a list that is edited as plain text, and lies beside a class. Its first line is a
   * comment. Its rows are in the order of their keys' bytes, and may share a key.
   */
  public static Table listed(Class<?> owner, String file) {
    byte[] bytes = ShippedText.bytes(owner, file);
    return new Table(bytes, Bytes.indexOf(bytes, (byte) '\n') + 1);
  }

  /** Returns the tables that {@code llano lexicon} wrote to a folder. */
  public static Source in(Path folder) {
    return name -> {
      Path file = folder.resolve(fileName(name));
      try (InputStream in = Files.newInputStream(file)) {
        return parse(in, name, file.toString());
      } catch (NoSuchFileException e) {
        throw new LlanoException(file + " does not exist; build it with `llano lexicon`", e);
      } catch (IOException e) {
        throw corrupt(file.toString(), e.toString());
      }
    };
  }

  /** Returns the name of the file that holds a table. */
  public static String fileName(String name) {
    return name + ".tsv.gz";
  }

  /** Writes a table and closes the stream. The same rows give the same bytes. */
  public static void write(OutputStream out, String name, String note, Map<String, String> rows)
      throws IOException {
    List<byte[]> lines = new ArrayList<>();
    rows.forEach(
        (key, value) -> {
          checkArgument(
              key.chars().allMatch(c -> c >= ' ') && value.indexOf('\n') < 0,
              "the row '%s' holds a control character",
              key);
          lines.add((key + '\t' + value + '\n').getBytes(UTF_8));
        });
    lines.sort(Arrays::compareUnsigned);
    try (GZIPOutputStream gzip = new GZIPOutputStream(out, 1 << 16)) {
      gzip.write(("llano-" + name + ' ' + VERSION + '\t' + note + '\n').getBytes(UTF_8));
      for (byte[] line : lines) {
        gzip.write(line);
      }
    }
  }

  private static Table parse(InputStream in, String name, String file) throws IOException {
    byte[] bytes;
    try (GZIPInputStream gzip = new GZIPInputStream(in, 1 << 16)) {
      bytes = gzip.readAllBytes();
    }
    if (bytes.length == 0 || bytes[bytes.length - 1] != '\n') {
      throw corrupt(file, "its last line has no end");
    }
    int headerEnd = Bytes.indexOf(bytes, (byte) '\n');
    Matcher header = HEADER.matcher(new String(bytes, 0, headerEnd, UTF_8));
    if (!header.matches() || !header.group(1).equals(name)) {
      throw corrupt(file, "it does not start with 'llano-" + name + "'");
    }
    int version = Integer.parseInt(header.group(2));
    if (version != VERSION) {
      String remedy =
          version < VERSION ? "too old; rebuild it with `llano lexicon`" : "too new; upgrade Llano";
      throw new LlanoException(
          file + " has format " + version + ", not " + VERSION + ": it is " + remedy);
    }
    return new Table(bytes, headerEnd + 1);
  }

  private static LlanoException corrupt(String file, String cause) {
    return new LlanoException(file + " is corrupt: " + cause);
  }

  /** Returns the value of a key, or null. */
  public @Nullable String get(String key) {
    byte[] wanted = (key + '\t').getBytes(UTF_8);
    int row = firstRowFrom(wanted);
    if (row == bytes.length || compare(row, wanted) != 0) {
      return null;
    }
    int start = row + wanted.length;
    return new String(bytes, start, next(start) - 1 - start, UTF_8);
  }

  /** Returns the values of all the rows that have a key, in order. */
  public List<String> all(String key) {
    List<String> values = new ArrayList<>();
    forEachWithPrefix(key + '\t', (unused, value) -> values.add(value));
    return values;
  }

  /** Visits in order each row whose key starts with a prefix. */
  public void forEachWithPrefix(String prefix, BiConsumer<String, String> visitor) {
    byte[] wanted = prefix.getBytes(UTF_8);
    for (int row = firstRowFrom(wanted);
        row < bytes.length && compare(row, wanted) == 0;
        row = next(row)) {
      String line = new String(bytes, row, next(row) - 1 - row, UTF_8);
      int tab = line.indexOf('\t');
      visitor.accept(line.substring(0, tab), line.substring(tab + 1));
    }
  }

  /** Counts the rows. */
  public int size() {
    int rows = 0;
    for (int row = firstRow; row < bytes.length; row = next(row)) {
      rows++;
    }
    return rows;
  }

  /** A row is known by the offset of its first byte. */
  private int firstRowFrom(byte[] prefix) {
    int low = firstRow;
    int high = bytes.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      while (bytes[middle - 1] != '\n') {
        middle--;
      }
      if (compare(middle, prefix) < 0) {
        low = next(middle);
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Returns the row after the one that holds an offset. */
  private int next(int offset) {
    int end = offset;
    while (bytes[end] != '\n') {
      end++;
    }
    return end + 1;
  }

  private int compare(int row, byte[] prefix) {
    int end = Math.min(row + prefix.length, bytes.length);
    return Arrays.compareUnsigned(bytes, row, end, prefix, 0, prefix.length);
  }
}
