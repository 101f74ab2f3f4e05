package dev.llano.internal.source;

import dev.llano.internal.lexicon.Lexicon;
import java.util.Optional;

/**
 * Puts English in the place of a Spanish word that the model is unlikely to know. It copies English
 * well, and guesses badly.
 */
record Glosses(Lexicon lexicon) {
  private static final double COMMON = Tune.of("common", 1000);
  private static final double SURE = Tune.of("sure", 0.5);
  private static final double SEEN = Tune.of("seen", 3);
  private static final double COGNATES = Tune.of("cognates", 0);

  Optional<String> of(String form) {
    int count = lexicon.spanishCount(form);
    Lexicon.Entry entry = lexicon.translations(form);
    if (count > COMMON || entry.glosses().isEmpty() || WordLists.SPANISH_GRAMMAR.contains(form)) {
      return Optional.empty();
    }
    Lexicon.Gloss best = entry.glosses().get(0);
    boolean attested =
        switch (entry.origin()) {
          case CORPUS -> count >= SEEN || !lexicon.lemmas(form).isEmpty();
          case LEMMA, DICTIONARY -> true;
          case STEM, NONE -> false;
        };
    boolean lookalike =
        entry.glosses().stream()
            .anyMatch(
                gloss -> gloss.probability() > 0.03 && Spelling.cognate(form, gloss.english()));
    if (!attested
        || best.probability() < SURE
        || (lookalike && COGNATES == 0)
        || WordLists.ENGLISH_GRAMMAR.contains(best.english())) {
      return Optional.empty();
    }
    return Optional.of(best.english());
  }
}
