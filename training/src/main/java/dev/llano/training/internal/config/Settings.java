package dev.llano.training.internal.config;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.llano.LlanoException;
import dev.llano.io.LineReader;
import dev.llano.io.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a YAML file, and of the files that its {@code base} key names, as dotted paths. A key
 * is known by having been asked for, so each is declared once, beside its default and its range.
 */
final class Settings {
  private static final int MAX_CHARS = 1 << 20;
  private static final int MAX_BASES = 64;
  private static final YAMLMapper YAML =
      YAMLMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private record Given(JsonNode value, Path file) {}

  private final Path file;
  private final Map<String, Given> given = new LinkedHashMap<>();
  private final Map<String, String> used = new TreeMap<>();
  private final List<String> conflicts = new ArrayList<>();

  /** Reads a file, and then others whose keys take the place of its own. */
  Settings(Path file, Path... overlays) {
    this.file = file;
    load(file, 0);
    for (Path overlay : overlays) {
      load(overlay, 0);
    }
  }

  /** Forgets every key outside a section. */
  Settings only(String section) {
    given.keySet().removeIf(key -> !key.startsWith(section + "."));
    return this;
  }

  /** Forgets a section's keys. */
  Settings without(String section) {
    given.keySet().removeIf(key -> key.startsWith(section + "."));
    return this;
  }

  int integer(String key, int fallback, int min, int max) {
    Predicate<JsonNode> valid = v -> v.isInt() && min <= v.intValue() && v.intValue() <= max;
    String expected =
        "a whole number from " + min + (max == Integer.MAX_VALUE ? " up" : " to " + max);
    return get(key, fallback, expected, valid, JsonNode::intValue);
  }

  int integer(String key, int fallback, int min) {
    return integer(key, fallback, min, Integer.MAX_VALUE);
  }

  double number(String key, double fallback, double min, double max) {
    Predicate<JsonNode> valid = v -> v.isNumber() && min <= v.asDouble() && v.asDouble() <= max;
    String expected = "a number from " + min + (max == Double.MAX_VALUE ? " up" : " to " + max);
    return get(key, fallback, expected, valid, JsonNode::asDouble);
  }

  double number(String key, double fallback, double min) {
    return number(key, fallback, min, Double.MAX_VALUE);
  }

  boolean flag(String key, boolean fallback) {
    return get(key, fallback, "true or false", JsonNode::isBoolean, JsonNode::booleanValue);
  }

  String text(String key, String fallback) {
    return get(key, fallback, "text", JsonNode::isTextual, JsonNode::textValue);
  }

  <E extends Enum<E>> E choice(String key, E fallback) {
    E[] all = fallback.getDeclaringClass().getEnumConstants();
    List<String> names = Arrays.stream(all).map(e -> e.name().toLowerCase(Locale.ROOT)).toList();
    Function<JsonNode, Integer> index = v -> names.indexOf(v.asText().toLowerCase(Locale.ROOT));
    return get(
        key, fallback, "one of " + names, v -> index.apply(v) >= 0, v -> all[index.apply(v)]);
  }

  /** Reads a path or a list of paths, relative to the file that gives them. */
  List<Path> paths(String key) {
    Given entry = given.get(key);
    used.put(key, "");
    List<Path> paths = new ArrayList<>();
    if (entry != null && !entry.value().isNull()) {
      for (JsonNode item : entry.value().isArray() ? entry.value() : List.of(entry.value())) {
        if (!item.isTextual()) {
          throw wrong(key, entry, "a path or a list of paths");
        }
        paths.add(entry.file().resolveSibling(item.textValue()));
      }
    }
    return paths;
  }

  @Nullable Path path(String key) {
    List<Path> paths = paths(key);
    require(paths.size() <= 1, key + " takes one path");
    return paths.isEmpty() ? null : paths.get(0);
  }

  /** Returns the keys that a section is given, without the section's name. */
  List<String> keysIn(String section) {
    return given.keySet().stream()
        .filter(key -> key.startsWith(section + "."))
        .map(key -> key.substring(section.length() + 1))
        .toList();
  }

  /** Notes a rule between keys. It is reported after unknown keys, which may be its cause. */
  void require(boolean condition, String rule) {
    if (!condition) {
      conflicts.add(rule);
    }
  }

  /** Refuses unknown keys and broken rules, and returns every known key with its value. */
  Map<String, String> finish() {
    given.forEach(
        (key, entry) -> {
          boolean section = used.keySet().stream().anyMatch(known -> known.startsWith(key + "."));
          if (section && !entry.value().isNull()) {
            throw wrong(key, entry, "a section of indented keys");
          }
          if (!section && !used.containsKey(key)) {
            throw new LlanoException(
                "%s: unknown key %s. The nearest known key is %s"
                    .formatted(entry.file(), key, NearestKey.to(key, used.keySet())));
          }
        });
    if (!conflicts.isEmpty()) {
      throw new LlanoException(file + ": " + conflicts.get(0));
    }
    return used;
  }

  private <T> T get(
      String key,
      T fallback,
      String expected,
      Predicate<JsonNode> valid,
      Function<JsonNode, T> to) {
    Given entry = given.get(key);
    if (entry != null && !valid.test(entry.value())) {
      throw wrong(key, entry, expected);
    }
    T value = entry == null ? fallback : to.apply(entry.value());
    used.put(key, value.toString().toLowerCase(Locale.ROOT));
    return value;
  }

  private static LlanoException wrong(String key, Given entry, String expected) {
    return new LlanoException(
        "%s: %s must be %s, but is %s".formatted(entry.file(), key, expected, entry.value()));
  }

  private void load(Path from, int depth) {
    JsonNode root;
    try (LineReader reader = TextFiles.open(from)) {
      root = YAML.readTree(reader.readAll(MAX_CHARS));
    } catch (JacksonException e) {
      String line = e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
      throw new LlanoException(from + line + ": not valid YAML: " + e.getOriginalMessage(), e);
    }
    if (!root.isObject()) {
      throw new LlanoException(from + " is not a training config: it has no YAML keys");
    }
    used.put("base", "");
    JsonNode bases = root.path("base");
    for (JsonNode base : bases.isArray() || bases.isMissingNode() ? bases : List.of(bases)) {
      if (!base.isTextual() || depth == MAX_BASES) {
        throw new LlanoException(from + ": base must name other configs, and not in a circle");
      }
      load(from.resolveSibling(base.textValue()), depth + 1);
    }
    flatten("", root, from);
  }

  private void flatten(String prefix, JsonNode object, Path from) {
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      if (field.getValue().isObject()) {
        flatten(prefix + field.getKey() + ".", field.getValue(), from);
      } else {
        given.put(prefix + field.getKey(), new Given(field.getValue(), from));
      }
    }
  }
}
