package dev.llano.cli;

import dev.llano.Level;
import dev.llano.ReadabilityTranslator;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Sentences that any working model into English gets roughly right. */
final class Probes {
  /** A word that the English of each sentence holds. */
  private static final List<String> EXPECTED = List.of("school", "government", "water");

  private static final Map<String, List<String>> PROBES =
      Map.of(
          "es",
              List.of(
                  "Los niños leen un libro en la escuela.",
                  "El gobierno anunció una nueva ley.",
                  "No tenemos agua desde ayer."),
          "fr",
              List.of(
                  "Les enfants lisent à l'école.",
                  "Le gouvernement a annoncé une loi.",
                  "Nous n'avons pas d'eau."),
          "de",
              List.of(
                  "Die Kinder lesen in der Schule.",
                  "Die Regierung plant ein Gesetz.",
                  "Wir haben kein Wasser."),
          "it",
              List.of(
                  "I bambini leggono a scuola.",
                  "Il governo ha annunciato una legge.",
                  "Non abbiamo acqua."),
          "pt",
              List.of(
                  "As crianças leem na escola.", "O governo anunciou uma lei.", "Não temos água."));

  private Probes() {}

  static void run(
      ReadabilityTranslator translator, String language, PrintWriter out, PrintWriter err) {
    List<String> probes = PROBES.get(language);
    if (probes == null) {
      out.println(
          "The model loads. There are no probe sentences in its language, " + language + ".");
      return;
    }
    Level level =
        translator.levels().contains(Level.NEUTRAL)
            ? Level.NEUTRAL
            : translator.levels().iterator().next();
    int plausible = 0;
    for (int i = 0; i < probes.size(); i++) {
      String english = translator.translate(probes.get(i), level);
      plausible += english.toLowerCase(Locale.ROOT).contains(EXPECTED.get(i)) ? 1 : 0;
      out.println();
      out.println("  " + probes.get(i));
      out.println("  " + english);
    }
    if (2 * plausible < probes.size()) {
      err.println(
          "llano: warning: the model runs, but these do not look like translations. Was it trained"
              + " to translate "
              + Locale.forLanguageTag(language).getDisplayLanguage(Locale.ENGLISH)
              + " to English?");
    }
  }
}
