package dev.llano.inference.internal.model;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.hash.Hashing;
import dev.llano.inference.internal.model.ModelException.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A model on disk: a flat folder whose {@code manifest.json} is
 *
 * <pre>
 * { "formatVersion": 1,
 *   "model": { ...the fields of {@link Manifest}... },
 *   "modelSha256": "of the model object, written as compact JSON",
 *   "files": { "encoder.onnx": { "bytes": 123, "sha256": "...", "crc32c": "..." }, ... } }
 * </pre>
 *
 * @param path the folder
 * @param manifest what the model is
 * @param files every file but the manifest, by name
 */
public record ModelFolder(Path path, Manifest manifest, Map<String, Checksum> files) {
  /** The manifest's file name. */
  public static final String MANIFEST = "manifest.json";

  /** The format that this version writes, and the newest that it reads. */
  public static final int FORMAT_VERSION = 1;

  /** Ends the message about a damaged folder. */
  public static final String REMEDY =
      "Copy the model folder again, or write a new one with 'llano model export'.";

  private static final Pattern PLAIN_NAME = Pattern.compile("\\w[\\w.-]*");
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  record Stored(
      int formatVersion, Manifest model, String modelSha256, Map<String, Checksum> files) {}

  /** Reads a folder's manifest and checks every file against it, by its CRC where it has one. */
  public static ModelFolder open(Path path) {
    ModelFolder folder = describe(path);
    folder.files.forEach((name, expected) -> folder.check(name, expected, false));
    return folder;
  }

  /** The same, and computes every SHA-256 too. */
  public static ModelFolder verify(Path path) {
    ModelFolder folder = describe(path);
    folder.files.forEach((name, expected) -> folder.check(name, expected, true));
    return folder;
  }

  /** Reads a folder's manifest, and checks no other file. */
  public static ModelFolder describe(Path path) {
    Path file = path.resolve(MANIFEST);
    requireFile(file);
    try {
      JsonNode tree = JSON.readTree(file.toFile());
      checkVersion(file, tree.path("formatVersion"));
      for (JsonNode entry : tree.path("files")) {
        if (entry instanceof ObjectNode checksum) {
          checksum.putIfAbsent("crc32c", checksum.textNode(""));
        }
      }
      String modelSha256 = sha256(tree.path("model"));
      if (tree.get("model") instanceof ObjectNode model && !model.has("hintFormat")) {
        model.put("hintFormat", model.path("features").toString().contains("\"HINTS\"") ? 1 : 0);
      }
      for (JsonNode level : tree.path("model").path("levels")) {
        if (level instanceof ObjectNode control) {
          control.putIfAbsent("rewriteTag", control.textNode(""));
        }
      }
      Stored stored = JSON.treeToValue(tree, Stored.class);
      if (!modelSha256.equals(stored.modelSha256())) {
        throw corrupt(file, "its model object does not match modelSha256");
      }
      for (String name : stored.model().files()) {
        if (!stored.files().containsKey(name)) {
          throw corrupt(file, "it has no checksum for " + name);
        }
      }
      stored.files().forEach((name, checksum) -> checkEntry(file, name, checksum != null));
      return new ModelFolder(path, stored.model(), ImmutableSortedMap.copyOf(stored.files()));
    } catch (JacksonException e) {
      throw corrupt(file, e.getOriginalMessage());
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  /** Makes a folder a model, by writing a manifest that lists every file now in it. */
  public static ModelFolder seal(Path path, Manifest manifest) throws IOException {
    Map<String, Checksum> files = new TreeMap<>();
    try (Stream<Path> listing = Files.list(path)) {
      for (Path file : listing.filter(Files::isRegularFile).toList()) {
        String name = file.getFileName().toString();
        if (!name.equals(MANIFEST)) {
          files.put(name, Checksum.of(file));
        }
      }
    }
    Stored stored = new Stored(FORMAT_VERSION, manifest, sha256(JSON.valueToTree(manifest)), files);
    JSON.writerWithDefaultPrettyPrinter().writeValue(path.resolve(MANIFEST).toFile(), stored);
    return describe(path);
  }

  /** Returns the path of one of the model's files. */
  public Path file(String name) {
    return path.resolve(name);
  }

  private static void checkVersion(Path file, JsonNode version) {
    if (!version.isInt()) {
      throw corrupt(file, "it has no formatVersion");
    }
    String found = file + " has format version " + version.intValue();
    if (version.intValue() > FORMAT_VERSION) {
      throw new ModelException(
          Problem.TOO_NEW,
          found + ", and this Llano reads up to " + FORMAT_VERSION + ". Upgrade Llano.");
    }
    if (version.intValue() < 1) {
      throw new ModelException(Problem.TOO_OLD, found + ", and the oldest is 1. " + REMEDY);
    }
  }

  private static void checkEntry(Path manifest, String name, boolean hasChecksum) {
    if (!hasChecksum || !PLAIN_NAME.matcher(name).matches()) {
      throw corrupt(manifest, "'" + name + "' is not a plain file name with a checksum");
    }
  }

  private void check(String name, Checksum expected, boolean thorough) {
    Path file = file(name);
    requireFile(file);
    try {
      long bytes = Files.size(file);
      if (bytes != expected.bytes()) {
        throw corrupt(file, "expected " + expected.bytes() + " bytes, found " + bytes);
      }
      boolean vouched = expected.vouchesFor(file);
      String sha256 = vouched && !thorough ? expected.sha256() : Checksum.sha256(file);
      if (!sha256.equals(expected.sha256())) {
        throw corrupt(file, "expected SHA-256 " + expected.sha256() + ", found " + sha256);
      }
      if (!vouched && !expected.crc32c().isEmpty()) {
        throw corrupt(file(MANIFEST), "its crc32c of " + name + " is wrong");
      }
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static void requireFile(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new ModelException(Problem.MISSING, file + " is missing. " + REMEDY);
    }
  }

  private static String sha256(JsonNode model) throws IOException {
    return Hashing.sha256().hashBytes(JSON.writeValueAsBytes(model)).toString();
  }

  private static ModelException corrupt(Path file, String how) {
    return new ModelException(Problem.CORRUPT, file + " is damaged: " + how + ". " + REMEDY);
  }

  private static ModelException unreadable(Path file, IOException cause) {
    return new ModelException(Problem.MISSING, file + " cannot be read: " + cause, cause);
  }
}
