package dev.llano.training.internal.data;

import dev.llano.Level;
import dev.llano.LlanoException;
import dev.llano.training.internal.config.LevelConfig;
import dev.llano.training.internal.config.LevelConfig.Control;
import dev.llano.training.internal.data.PreparedCorpus.Summary;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;

/**
 * Writes a {@link PreparedCorpus} from scored pairs of ids, whatever their tokenizer. The files are
 * big-endian:
 *
 * <ul>
 *   <li>{@code pairs.bin}: for each pair the source's length, its ids and the target's ids, in 16
 *       bits each.
 *   <li>{@code training.idx} and {@code validation.idx}: 64 bits for each use of a pair, so an
 *       oversampled pair is listed again: its offset (44 bits), its bytes (16) and its level (4).
 *   <li>{@code corpus.json}, written last: the format version, the counts, and each file's CRC.
 * </ul>
 */
final class CorpusWriter implements Closeable {
  private final Path folder;
  private final Path ranksFile;
  private final LevelConfig config;
  private final Ranking ranking;
  private final DataOutputStream pairs;
  private final DataOutputStream ranks;
  private long count;

  CorpusWriter(Path folder, LevelConfig config, long seed) throws IOException {
    this.folder = folder;
    this.config = config;
    Files.deleteIfExists(folder.resolve(PreparedCorpus.SUMMARY));
    ranking = new Ranking(config.lengthBuckets(), seed);
    ranksFile = folder.resolve("ranks.tmp");
    pairs = create(folder.resolve(PreparedCorpus.PAIRS));
    ranks = create(ranksFile);
  }

  /** Adds a pair whose target has a score and a length in words. */
  void add(int[] source, int[] target, float score, int words, boolean validation)
      throws IOException {
    ByteBuffer record = ByteBuffer.allocate(2 * (1 + source.length + target.length));
    record.putChar((char) source.length);
    for (int[] side : new int[][] {source, target}) {
      for (int id : side) {
        if (id > Character.MAX_VALUE) {
          throw new LlanoException("The vocabulary has over 65,536 pieces: use fewer merges");
        }
        record.putChar((char) id);
      }
    }
    pairs.write(record.array());
    long key = ranking.key(score, count++);
    if (!validation) {
      ranking.add(key, words);
    }
    ranks.writeLong(key);
    ranks.writeChar(words);
    ranks.writeChar(record.capacity());
    ranks.writeBoolean(validation);
  }

  /** Gives each pair its level, now that all the scores are known. */
  void finish(Cleaner cleaner) throws IOException {
    pairs.close();
    ranks.close();
    Selection selection = new Selection(config);
    Map<Level, Long> training = new EnumMap<>(Level.class);
    Map<Level, Long> validation = new EnumMap<>(Level.class);
    try (DataInputStream in =
            new DataInputStream(new BufferedInputStream(Files.newInputStream(ranksFile)));
        DataOutputStream trainingIndex = create(folder.resolve(PreparedCorpus.TRAINING));
        DataOutputStream validationIndex = create(folder.resolve(PreparedCorpus.VALIDATION))) {
      long offset = 0;
      for (long i = 0; i < count; i++) {
        double rank = ranking.rank(in.readLong(), in.readChar());
        int bytes = in.readChar();
        boolean validates = in.readBoolean();
        Level level = selection.level(rank);
        int copies = selection.copies(rank);
        if (copies == 0) {
          cleaner.drop("between the decoders' levels", 1);
        } else {
          (validates ? validation : training).merge(level, 1L, Long::sum);
          long entry = new PreparedCorpus.Entry(offset, bytes, level).packed();
          for (int copy = 0; copy < (validates ? 1 : copies); copy++) {
            (validates ? validationIndex : trainingIndex).writeLong(entry);
          }
        }
        offset += bytes;
      }
    }
    for (Level level : config.levels()) {
      boolean validated =
          config.control() == Control.DECODERS
              ? validation.containsKey(level)
              : !validation.isEmpty();
      if (!training.containsKey(level) || !validated) {
        throw new LlanoException(
            "The corpus is too small: level %s is left with no %s pairs. Dropped: %s"
                .formatted(
                    LevelCoding.name(level),
                    training.containsKey(level) ? "validation" : "training",
                    cleaner.dropped()));
      }
    }
    PreparedCorpus.seal(folder, new Summary(training, validation, cleaner.dropped()));
  }

  @Override
  public void close() throws IOException {
    try (pairs;
        ranks) {
      Files.deleteIfExists(ranksFile);
    }
  }

  private static DataOutputStream create(Path file) throws IOException {
    return new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file), 1 << 16));
  }
}
