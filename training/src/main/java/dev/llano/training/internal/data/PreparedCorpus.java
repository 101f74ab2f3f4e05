package dev.llano.training.internal.data;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.io.AtomicFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Pairs of ids on disk, read in any order. {@link CorpusWriter} describes the files. */
public final class PreparedCorpus implements Closeable {
  static final String SUMMARY = "corpus.json";
  static final String PAIRS = "pairs.bin";
  static final String TRAINING = "training.idx";
  static final String VALIDATION = "validation.idx";

  private static final int VERSION = 1;
  private static final List<Level> LEVELS = List.of(Level.values());
  private static final JsonMapper JSON =
      JsonMapper.builder().enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES).build();

  /** How many distinct pairs each level has, and how many were dropped for each reason. */
  public record Summary(
      Map<Level, Long> training, Map<Level, Long> validation, Map<String, Long> dropped) {
    /** Returns the counts in words. */
    public String describe() {
      return "Training pairs: %s. Validation pairs: %s. Dropped: %s"
          .formatted(list(training), list(validation), dropped.isEmpty() ? "none" : list(dropped));
    }

    private static String list(Map<?, Long> counts) {
      return counts.entrySet().stream()
          .map(
              e ->
                  e.getValue()
                      + " "
                      + (e.getKey() instanceof Level l ? LevelCoding.name(l) : e.getKey()))
          .collect(Collectors.joining(", "));
    }
  }

  record Stored(int formatVersion, Summary summary, Map<String, String> checksums) {}

  record Entry(long offset, int bytes, Level level) {
    long packed() {
      return offset << 20 | (long) bytes << 4 | LEVELS.indexOf(level);
    }

    static Entry unpack(long bits) {
      return new Entry(bits >>> 20, (char) (bits >>> 4), LEVELS.get((int) (bits & 15)));
    }
  }

  private final LevelCoding coding;
  private final RandomAccessFile pairs;
  private final RandomAccessFile training;
  private final RandomAccessFile validation;

  /** Opens a corpus that {@link #verify} has passed. */
  public PreparedCorpus(Path folder, LevelCoding coding) throws IOException {
    this.coding = coding;
    pairs = new RandomAccessFile(folder.resolve(PAIRS).toFile(), "r");
    training = new RandomAccessFile(folder.resolve(TRAINING).toFile(), "r");
    validation = new RandomAccessFile(folder.resolve(VALIDATION).toFile(), "r");
  }

  /** Returns whether preparation has run to its end in a folder. */
  public static boolean exists(Path folder) {
    return Files.exists(folder.resolve(SUMMARY));
  }

  /** Checks the format and every file of a prepared corpus. */
  public static Summary verify(Path folder) throws IOException {
    String remedy = ". Delete " + folder + " and resume, to prepare it again";
    Path file = folder.resolve(SUMMARY);
    try {
      JsonNode tree = JSON.readTree(file.toFile());
      int version = tree.path("formatVersion").asInt(VERSION);
      if (version != VERSION) {
        throw new LlanoException(
            "%s is too %s: its format is %d, and this Llano reads %d%s"
                .formatted(file, version > VERSION ? "new" : "old", version, VERSION, remedy));
      }
      Stored stored = tree.isObject() ? JSON.treeToValue(tree, Stored.class) : null;
      if (stored == null || !stored.checksums().equals(checksums(folder))) {
        throw new LlanoException(
            folder + " is corrupt: its files do not match " + SUMMARY + remedy);
      }
      return stored.summary();
    } catch (JacksonException e) {
      throw new LlanoException(file + " is corrupt: " + e.getOriginalMessage() + remedy, e);
    }
  }

  static void seal(Path folder, Summary summary) throws IOException {
    Stored stored = new Stored(VERSION, summary, checksums(folder));
    AtomicFile.writeString(
        folder.resolve(SUMMARY), JSON.writerWithDefaultPrettyPrinter().writeValueAsString(stored));
  }

  /** Returns the training pairs, with oversampled ones repeated. */
  public Examples training() throws IOException {
    return new Part(training);
  }

  public Examples validation() throws IOException {
    return new Part(validation);
  }

  @Override
  public void close() throws IOException {
    pairs.close();
    training.close();
    validation.close();
  }

  private static Map<String, String> checksums(Path folder) throws IOException {
    Map<String, String> sums = new TreeMap<>();
    for (String name : List.of(PAIRS, TRAINING, VALIDATION, Preparation.TOKENIZER)) {
      Path file = folder.resolve(name);
      if (Files.exists(file)) {
        sums.put(name, MoreFiles.asByteSource(file).hash(Hashing.crc32()).toString());
      }
    }
    return sums;
  }

  private final class Part implements Examples {
    private final RandomAccessFile index;
    private final long size;

    Part(RandomAccessFile index) throws IOException {
      this.index = index;
      size = index.length() / Long.BYTES;
    }

    @Override
    public long size() {
      return size;
    }

    @Override
    public Example get(long number, long seed) {
      Entry entry = Entry.unpack(read(index, number * Long.BYTES, Long.BYTES).getLong());
      CharBuffer ids = read(pairs, entry.offset(), entry.bytes()).asCharBuffer();
      int length = ids.get();
      int[] source = ids.chars().limit(length).toArray();
      int[] target = ids.chars().skip(length).toArray();
      return coding.example(source, target, entry.level(), seed);
    }

    private static ByteBuffer read(RandomAccessFile file, long offset, int count) {
      try {
        byte[] bytes = new byte[count];
        file.seek(offset);
        file.readFully(bytes);
        return ByteBuffer.wrap(bytes);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
