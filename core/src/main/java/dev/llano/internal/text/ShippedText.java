package dev.llano.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.llano.LlanoException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Reads the rule files that ship in llano-core. */
public final class ShippedText {
  private ShippedText() {}

  /** Returns the lines of a resource that lies beside a class. */
  public static List<String> lines(Class<?> owner, String name) {
    return new String(bytes(owner, name), UTF_8).lines().toList();
  }

  /** Returns such a resource whole. */
  public static byte[] bytes(Class<?> owner, String name) {
    try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new LlanoException("Cannot read " + name + " in llano-core", e);
    }
  }
}
