package dev.llano.inference.internal.importer;

import static com.google.common.base.Preconditions.checkArgument;

import ai.onnxruntime.platform.Fp16Conversions;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSortedMap;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelException.Problem;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * A low-rank change to a T5 checkpoint (Hu et al. 2021), and the vectors that mark hints.
 *
 * <p>It is stored as a safetensors file of 16-bit floats. A weight {@code W} becomes {@code W +
 * W.up · W.down}; {@code hint_marks} has a row for each mark. The metadata holds {@code
 * formatVersion}, {@code base}, {@code hintFormat} (1 if absent), {@code tags}, {@code rewriteTags}
 * (none if absent) and {@code proofreads} (false if absent).
 *
 * @param base the SHA-256 of the weights that it was trained on
 * @param hintFormat the version of the hints that it has learnt to read
 * @param tags the source id that asks for each level; empty if it has no tags
 * @param rewriteTags the word that asks it to rewrite English at each level that it has learnt
 * @param proofreads whether it has learnt to say which changes to a sentence are sound
 * @param matrices by name
 */
public record Adapter(
    String base,
    int hintFormat,
    Map<String, Integer> tags,
    Map<String, String> rewriteTags,
    boolean proofreads,
    Map<String, Matrix> matrices) {
  /** Its name in a model folder. */
  public static final String FILE = "adapter.safetensors";

  /** The matrix [marks, width] whose rows are added to the embeddings of marked tokens. */
  public static final String MARKS = "hint_marks";

  /** After a weight's name, names its factor [rank, in]. */
  public static final String DOWN = ".down";

  /** After a weight's name, names its factor [out, rank]. */
  public static final String UP = ".up";

  /** The version of the hints that training gives. */
  public static final int HINT_FORMAT = 2;

  private static final int FORMAT_VERSION = 1;
  private static final String METADATA = "__metadata__";

  /** Numbers in row-major order. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  public record Matrix(int rows, int columns, float[] values) {
    public Matrix {
      checkArgument(values.length == (long) rows * columns, "The shape does not fit the values");
    }
  }

  public Adapter {
    tags = ImmutableSortedMap.copyOf(tags);
    rewriteTags = ImmutableSortedMap.copyOf(rewriteTags);
    matrices = ImmutableSortedMap.copyOf(matrices);
  }

  /** Returns how many kinds of mark a format of hints has. Each format keeps those of the last. */
  public static int markCount(int hintFormat) {
    return hintFormat == 1 ? 10 : 15;
  }

  /** Refuses a file whose hints are newer than any that this version can give. */
  public static void checkHintFormat(Path file, int hintFormat) {
    if (hintFormat > HINT_FORMAT) {
      throw new ModelException(
          Problem.TOO_NEW,
          "%s needs hints of format %d, and this Llano gives up to %d. Upgrade Llano."
              .formatted(file, hintFormat, HINT_FORMAT));
    }
  }

  /** Reads an adapter's file. */
  public static Adapter read(Path file) throws IOException {
    try (SafetensorsFile tensors = new SafetensorsFile(file)) {
      JsonNode metadata = tensors.header().path(METADATA);
      int version = metadata.path("formatVersion").asInt();
      if (version > FORMAT_VERSION) {
        throw new ModelException(
            Problem.TOO_NEW,
            "%s has format version %d, and this Llano reads up to %d. Upgrade Llano."
                .formatted(file, version, FORMAT_VERSION));
      }
      if (version < 1 || !tensors.contains(MARKS)) {
        throw new ModelException(Problem.CORRUPT, file + " is not an adapter that Llano trained.");
      }
      int hintFormat = metadata.path("hintFormat").asInt(1);
      checkHintFormat(file, hintFormat);
      Map<String, Matrix> matrices = new TreeMap<>();
      for (Map.Entry<String, JsonNode> entry : tensors.header().properties()) {
        if (!entry.getKey().equals(METADATA)) {
          int rows = entry.getValue().path("shape").path(0).asInt();
          int columns = entry.getValue().path("shape").path(1).asInt();
          float[] values = tensors.read(entry.getKey(), rows, columns);
          matrices.put(entry.getKey(), new Matrix(rows, columns, values));
        }
      }
      return new Adapter(
          metadata.path("base").asText(),
          hintFormat,
          byLevel(metadata.path("tags"), Integer::valueOf, file),
          byLevel(metadata.path("rewriteTags"), tag -> tag, file),
          metadata.path("proofreads").asBoolean(),
          matrices);
    }
  }

  /** Writes an adapter's file. */
  public void write(OutputStream out) throws IOException {
    ObjectMapper json = new ObjectMapper();
    ObjectNode header = json.createObjectNode();
    header
        .putObject(METADATA)
        .put("formatVersion", Integer.toString(FORMAT_VERSION))
        .put("base", base)
        .put("hintFormat", Integer.toString(hintFormat))
        .put("tags", Joiner.on(' ').withKeyValueSeparator('=').join(tags))
        .put("rewriteTags", Joiner.on(' ').withKeyValueSeparator('=').join(rewriteTags))
        .put("proofreads", Boolean.toString(proofreads));
    int size = 0;
    for (Map.Entry<String, Matrix> entry : matrices.entrySet()) {
      Matrix matrix = entry.getValue();
      ObjectNode node = header.putObject(entry.getKey()).put("dtype", "F16");
      node.putArray("shape").add(matrix.rows()).add(matrix.columns());
      node.putArray("data_offsets").add(size).add(size + matrix.values().length * Short.BYTES);
      size += matrix.values().length * Short.BYTES;
    }
    byte[] text = json.writeValueAsBytes(header);
    ByteBuffer bytes =
        ByteBuffer.allocate(Long.BYTES + text.length + size).order(ByteOrder.LITTLE_ENDIAN);
    bytes.putLong(text.length).put(text);
    for (Matrix matrix : matrices.values()) {
      for (float value : matrix.values()) {
        bytes.putShort(Fp16Conversions.floatToFp16(value));
      }
    }
    out.write(bytes.array());
  }

  private static <T> Map<String, T> byLevel(JsonNode text, Function<String, T> parser, Path file) {
    Map<String, T> tags = new TreeMap<>();
    try {
      Splitter.on(' ')
          .omitEmptyStrings()
          .withKeyValueSeparator('=')
          .split(text.asText())
          .forEach((level, tag) -> tags.put(level, parser.apply(tag)));
    } catch (IllegalArgumentException e) {
      throw new ModelException(Problem.CORRUPT, file + " is damaged: its tags are unreadable.", e);
    }
    return tags;
  }
}
