package dev.llano.cli;

import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import dev.llano.TranslateOptions;

/**
 * The launcher saves the classes that its first translation loads, and that may be a mere "Hola".
 * So it asks for a text to be translated unseen, which loads those that most texts need.
 */
final class Rehearsal {
  private static final String TEXT =
      "El Sr. Muñoz, que llegó ayer a Perú, no quiso adquirir los 1.500 pisos por dos millones de"
          + " euros, pero dijo: «Estamos de acuerdo». Cierre la puerta (por favor).";

  private Rehearsal() {}

  static void runIfAsked(ReadabilityTranslator translator) {
    if (Boolean.getBoolean("llano.rehearse")) {
      translator.translateAtAllLevels(TEXT, TranslateOptions.of(Level.NEUTRAL));
    }
  }
}
