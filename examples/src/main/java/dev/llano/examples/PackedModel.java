package dev.llano.examples;

import dev.llano.Level;
import dev.llano.ReadabilityTranslator;

/** Uses a model that lies in the program's own jar; {@code packed/pom.xml} builds that jar. */
public final class PackedModel {
  private PackedModel() {}

  /** Translates its arguments, without the network. */
  public static void main(String[] args) {
    try (ReadabilityTranslator translator =
        ReadabilityTranslator.builder().model("classpath:models/es-en").offline(true).build()) {
      System.out.println(translator.translate(String.join(" ", args), Level.SIMPLE));
    }
  }
}
