package dev.llano.examples;

import dev.llano.Level;
import dev.llano.ReadabilityTranslator;

/** Translates one sentence into easier and into harder English. */
public final class QuickStart {
  private QuickStart() {}

  /** Prints the two translations. The first run downloads the model. */
  public static void main(String[] args) {
    String spanish =
        "Los investigadores intentaron obtener suficiente información antes de comenzar el"
            + " proyecto.";
    try (ReadabilityTranslator translator = ReadabilityTranslator.create()) {
      System.out.println(translator.translate(spanish, Level.SIMPLE));
      System.out.println(translator.translate(spanish, Level.COMPLEX));
    }
  }
}
