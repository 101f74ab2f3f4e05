package dev.llano.documents;

import com.google.common.io.ByteStreams;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.w3c.dom.Element;

/** The ZIP archive of an Office file. Nothing is ever unpacked under a name that it gives. */
final class Archive implements AutoCloseable {
  static final int MAX_ENTRIES = 10_000;
  static final long MAX_BYTES = 1L << 30;
  static final long MAX_XML_BYTES = 32L << 20;

  /** How the older Office formats start, and the newer ones when they have a password. */
  private static final byte[] COMPOUND_FILE = {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0};

  private final ZipFile zip;

  private Archive(ZipFile zip) {
    this.zip = zip;
  }

  static Archive open(Path file) throws IOException {
    try {
      return new Archive(new ZipFile(file.toFile()));
    } catch (ZipException e) {
      try (InputStream in = Files.newInputStream(file)) {
        throw new FaultyFileException(
            Arrays.equals(in.readNBytes(COMPOUND_FILE.length), COMPOUND_FILE)
                ? "it has a password, or is in an older Office format: save it again without one,"
                    + " in the format of its extension"
                : "it is damaged, or is not the Office file that its extension says",
            e);
      }
    }
  }

  /** Refuses an archive that is over a limit: first by what it declares, then by what it holds. */
  void checkLimits() throws IOException {
    check(zip.size(), MAX_ENTRIES, "10,000 entries");
    long all = 0;
    long xml = 0;
    Set<String> names = new HashSet<>();
    for (ZipEntry entry : Collections.list(zip.entries())) {
      check(entry.getSize(), MAX_BYTES, "1 GiB unpacked");
      all += entry.getSize();
      xml += isXml(entry.getName()) ? entry.getSize() : 0;
      check(all, MAX_BYTES, "1 GiB unpacked");
      check(xml, MAX_XML_BYTES, "32 MiB of XML unpacked");
      if (!names.add(entry.getName())) {
        throw new FaultyFileException("it is damaged: it holds " + entry.getName() + " twice");
      }
    }
    for (ZipEntry entry : Collections.list(zip.entries())) {
      try (InputStream in = zip.getInputStream(entry)) {
        if (ByteStreams.exhaust(ByteStreams.limit(in, entry.getSize() + 1)) != entry.getSize()) {
          throw new ZipException("not the size that it declares");
        }
      } catch (IOException e) {
        throw new FaultyFileException("it is damaged: " + entry + ": " + e.getMessage(), e);
      }
    }
  }

  /** The names of the entries that match a pattern. */
  List<String> names(String regex) {
    return zip.stream().map(ZipEntry::getName).filter(name -> name.matches(regex)).toList();
  }

  byte[] bytes(String name) throws IOException {
    try (InputStream in = zip.getInputStream(zip.getEntry(name))) {
      return in.readAllBytes();
    }
  }

  Element xml(String name) throws IOException {
    try (InputStream in = zip.getInputStream(zip.getEntry(name))) {
      return Xml.parse(in, "its " + name);
    }
  }

  /** Copies the archive with some entries replaced, and leaves the stream open. */
  void copy(OutputStream out, Map<String, byte[]> replacements) throws IOException {
    try (ZipOutputStream copy = new ZipOutputStream(unclosable(out))) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        byte[] replacement = replacements.get(entry.getName());
        ZipEntry own = new ZipEntry(entry.getName());
        own.setTime(entry.getTime());
        if (replacement == null && entry.getMethod() == ZipEntry.STORED) {
          own.setMethod(ZipEntry.STORED); // OpenDocument requires that of its first entry.
          own.setSize(entry.getSize());
          own.setCrc(entry.getCrc());
        }
        copy.putNextEntry(own);
        if (replacement == null) {
          try (InputStream in = zip.getInputStream(entry)) {
            in.transferTo(copy);
          }
        } else {
          copy.write(replacement);
        }
      }
    }
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }

  private static boolean isXml(String name) {
    return name.toLowerCase(Locale.ROOT).matches("(?s).*\\.(?:xml|rels|vml)");
  }

  private static void check(long actual, long limit, String words) {
    if (actual > limit) {
      throw new FaultyFileException("it is over the limit of " + words + ": split it");
    }
  }

  private static OutputStream unclosable(OutputStream stream) {
    return new FilterOutputStream(stream) {
      @Override
      public void write(byte[] bytes, int from, int length) throws IOException {
        out.write(bytes, from, length);
      }

      @Override
      public void close() throws IOException {
        flush();
      }
    };
  }
}
