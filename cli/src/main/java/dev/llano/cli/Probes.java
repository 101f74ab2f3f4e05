package dev.llano.cli;

import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;

/** Sentences that any working Spanish-to-English model gets roughly right. */
final class Probes {
  private record Probe(String spanish, String expectedWord) {}

  private static final List<Probe> PROBES =
      List.of(
          new Probe("Los niños leen un libro en la escuela.", "school"),
          new Probe("El gobierno anunció una nueva ley.", "government"),
          new Probe("No tenemos agua desde ayer.", "water"));

  private Probes() {}

  static void run(ReadabilityTranslator translator, PrintWriter out, PrintWriter err) {
    Level level =
        translator.levels().contains(Level.NEUTRAL)
            ? Level.NEUTRAL
            : translator.levels().iterator().next();
    int plausible = 0;
    for (Probe probe : PROBES) {
      String english = translator.translate(probe.spanish, level);
      plausible += english.toLowerCase(Locale.ROOT).contains(probe.expectedWord) ? 1 : 0;
      out.println();
      out.println("  " + probe.spanish);
      out.println("  " + english);
    }
    if (2 * plausible < PROBES.size()) {
      err.println(
          "llano: warning: the model runs, but these do not look like translations. Was it trained"
              + " to translate Spanish to English?");
    }
  }
}
