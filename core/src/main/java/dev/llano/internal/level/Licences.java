package dev.llano.internal.level;

import com.google.common.base.Suppliers;
import dev.llano.Level;
import dev.llano.internal.english.Lemmas;
import dev.llano.internal.lexicon.Table;
import dev.llano.internal.lexicon.WordClasses;
import dev.llano.internal.text.ShippedText;
import java.util.List;
import java.util.function.Supplier;

/** Gives each draft its licence, from the lists in llano-core. Each list loads when first used. */
public final class Licences {
  private static final Supplier<Lemmas> LEMMAS =
      Suppliers.memoize(() -> new Lemmas(new WordClasses(Table.shipped())));
  private static final Supplier<Replacements> EASIER = list("easier.tsv");
  private static final Supplier<Replacements> HARDER = list("harder.tsv");

  private Licences() {}

  /**
   * Returns what a rewrite of some English may say at a level.
   *
   * @param verbatim parts of the draft that must stay as they are
   */
  public static Licence of(String draft, List<String> verbatim, Level level) {
    return of(draft, draft, verbatim, level, isHarder(level));
  }

  /**
   * The same for a text that was rewritten from a draft. No replacement is replaced again.
   *
   * @param keepsForms whether each word keeps its inflection
   */
  static Licence of(
      String text, String draft, List<String> verbatim, Level level, boolean keepsForms) {
    Replacements list = (isHarder(level) ? HARDER : EASIER).get();
    return new Licence(text, draft, verbatim, list, LEMMAS.get(), keepsForms);
  }

  private static boolean isHarder(Level level) {
    return level.compareTo(Level.NEUTRAL) > 0;
  }

  private static Supplier<Replacements> list(String name) {
    return Suppliers.memoize(
        () -> new Replacements(ShippedText.lines(Licences.class, name), LEMMAS.get()));
  }
}
