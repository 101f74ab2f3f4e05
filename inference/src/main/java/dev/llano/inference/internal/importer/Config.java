package dev.llano.inference.internal.importer;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.llano.inference.internal.model.ModelException;
import dev.llano.inference.internal.model.ModelException.Problem;
import java.io.IOException;
import java.nio.file.Path;

/** A checkpoint's {@code config.json}. */
public record Config(Path file, JsonNode json) {
  public static Config read(Path file) throws IOException {
    try {
      return new Config(file, new ObjectMapper().readTree(file.toFile()));
    } catch (JacksonException e) {
      throw new ModelException(
          Problem.CORRUPT, file + " is not JSON: " + e.getOriginalMessage(), e);
    }
  }

  /** Returns a setting that must be there, and must be a positive integer. */
  public int size(String key) {
    if (!json.path(key).isInt() || json.path(key).intValue() < 1) {
      throw new ModelException(
          Problem.CORRUPT, file + " must give " + key + " as a positive integer.");
    }
    return json.path(key).intValue();
  }

  public int integer(String key, int fallback) {
    return json.path(key).asInt(fallback);
  }

  public float real(String key, double fallback) {
    return (float) json.path(key).asDouble(fallback);
  }

  public boolean flag(String key, boolean fallback) {
    return json.path(key).asBoolean(fallback);
  }

  public String text(String key, String fallback) {
    return json.path(key).asText(fallback);
  }

  ModelException unsupported(String key, String supported) {
    return new ModelException(
        Problem.UNSUPPORTED,
        "%s has %s '%s', and Llano runs only %s.".formatted(file, key, text(key, ""), supported));
  }
}
