package dev.llano.bpe;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Marian's tokenizer: one SentencePiece model cuts each language into pieces, and a joint {@code
 * vocab.json} gives their ids. SentencePiece's own ids mean nothing to the model.
 */
public final class MarianTokenizer implements Tokenizer {
  private static final String UNKNOWN = "<unk>";
  private static final Set<String> SILENT = Set.of(UNKNOWN, "</s>", "<pad>");

  private final SentencePiece cutter;
  private final String[] pieces;
  private final int[] idOfCut;
  private final int unknownId;
  private final @Nullable MarianTokenizer target;

  private MarianTokenizer(SentencePiece cutter, String[] pieces, @Nullable MarianTokenizer target) {
    this.cutter = cutter;
    this.pieces = pieces;
    this.target = target;
    Map<String, Integer> ids = new HashMap<>();
    for (int id = 0; id < pieces.length; id++) {
      ids.put(pieces[id], id);
    }
    this.unknownId = Arrays.asList(pieces).indexOf(UNKNOWN);
    this.idOfCut = new int[cutter.size()];
    Arrays.setAll(idOfCut, cut -> ids.getOrDefault(cutter.piece(cut), unknownId));
  }

  /** Loads {@code source.spm}, {@code target.spm} and {@code vocab.json}. */
  public static MarianTokenizer load(Path source, Path target, Path vocabulary) throws IOException {
    String[] pieces = readVocabulary(vocabulary);
    MarianTokenizer english = new MarianTokenizer(SentencePiece.load(target), pieces, null);
    try {
      return new MarianTokenizer(SentencePiece.load(source), pieces, english);
    } catch (IOException e) {
      english.close();
      throw e;
    }
  }

  @Override
  public Tokenizer target() {
    return target == null ? this : target;
  }

  @Override
  public int[] encode(String text) {
    return Arrays.stream(cutter.encode(text)).map(cut -> idOfCut[cut]).toArray();
  }

  @Override
  public String decode(int[] ids) {
    return Arrays.stream(ids)
        .mapToObj(this::piece)
        .filter(piece -> !SILENT.contains(piece))
        .collect(joining())
        .replace('▁', ' ')
        .strip();
  }

  @Override
  public String piece(int id) {
    checkArgument(0 <= id && id < size(), "Id %s is outside 0 to %s", id, size() - 1);
    return pieces[id];
  }

  @Override
  public int size() {
    return pieces.length;
  }

  @Override
  public int unknownId() {
    return unknownId;
  }

  @Override
  public void close() {
    cutter.close();
    if (target != null) {
      target.close();
    }
  }

  /** Returns the pieces by id. Some published vocabularies skip a few ids, which stay empty. */
  private static String[] readVocabulary(Path file) throws IOException {
    JsonNode ids;
    try {
      ids = new ObjectMapper().readTree(file.toFile());
    } catch (JacksonException e) {
      throw new IOException(file + " is damaged: " + e.getOriginalMessage(), e);
    }
    if (!ids.has(UNKNOWN)) {
      throw new IOException(file + " is damaged: it has no id for " + UNKNOWN);
    }
    String[] pieces = new String[2 * ids.size()];
    Arrays.fill(pieces, "");
    int size = 0;
    for (Map.Entry<String, JsonNode> entry : ids.properties()) {
      int id = entry.getValue().isInt() ? entry.getValue().intValue() : -1;
      if (id < 0 || id >= pieces.length || !pieces[id].isEmpty()) {
        throw new IOException(
            file + " is damaged: '" + entry.getKey() + "' cannot have the id " + entry.getValue());
      }
      pieces[id] = entry.getKey();
      size = Math.max(size, id + 1);
    }
    return Arrays.copyOf(pieces, size);
  }
}
