package dev.llano.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.Resources;
import dev.llano.LlanoException;
import java.io.IOException;
import java.util.List;

/** Reads the rule files that ship in llano-core. */
public final class ShippedText {
  private ShippedText() {}

  /** Returns the lines of a resource that lies beside a class. */
  public static List<String> lines(Class<?> owner, String name) {
    try {
      // Not Resources.getResource: a module shows its resources only to its own classes.
      return Resources.readLines(requireNonNull(owner.getResource(name), name), UTF_8);
    } catch (IOException e) {
      throw new LlanoException("Cannot read " + name + " in llano-core", e);
    }
  }
}
