package dev.llano.internal.spanish;

import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import dev.llano.internal.lexicon.Analysis;
import dev.llano.internal.lexicon.Analysis.Tense;
import dev.llano.internal.lexicon.PartOfSpeech;
import dev.llano.internal.lexicon.SpanishWords;
import dev.llano.internal.lexicon.Table;
import dev.llano.internal.spanish.Definitions.Sense;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * The words that show which sense another has: beside "rueda", a "gato" is a jack.
 *
 * <p>A row of {@code contexts.tsv} is {@code headword TAB class TAB sense TAB lemma lemma}, with
 * headwords as in the {@link SenseDictionary}.
 */
public final class SenseContexts {
  private static final Splitter COLUMNS = Splitter.on('\t');
  private static final Splitter SPACES = Splitter.on(' ');

  /** A verb with a pronoun beside it need not be pronominal: "se aplica la crema". */
  private static final double PLAIN_IF_REFLEXIVE = 0.5;

  private static final Supplier<Table> ROWS =
      Suppliers.memoize(() -> Table.listed(SenseContexts.class, "contexts.tsv"));

  /**
   * A sense, and the lemmas that speak for it.
   *
   * @param fit the probability that the word has the headword and class that the sense needs
   */
  public record Context(Sense sense, double fit, List<String> lemmas) {}

  private SenseContexts() {}

  /** Returns the contexts of a word's senses; none if it has one meaning only. */
  public static List<Context> of(Parse parse) {
    List<Context> contexts = new ArrayList<>();
    parse.analyses().forEach((analysis, p) -> add(contexts, analysis, parse.reflexive(), p));
    return contexts;
  }

  private static void add(List<Context> contexts, Analysis analysis, boolean reflexive, double p) {
    String lemma = analysis.lemma();
    if (analysis.isVerb()) {
      contexts.addAll(rows(lemma, analysis, true, reflexive ? PLAIN_IF_REFLEXIVE * p : p));
      if (reflexive) {
        contexts.addAll(rows(lemma + "se", analysis, true, p));
      }
      if (analysis.tense() == Tense.PARTICIPLE) {
        String adjective = SpanishWords.masculine(analysis.form());
        Analysis described =
            Analysis.ofHeadword(analysis.form(), adjective, PartOfSpeech.ADJECTIVE);
        contexts.addAll(rows(adjective, described, false, p));
      }
      return;
    }
    // "Esposas" and "tía" have rows of their own, and those of "tío" do not suit the second.
    String form = analysis.form();
    boolean feminine = analysis.isNoun() && form.matches(".*as?");
    contexts.addAll(rows(feminine ? form.replaceFirst("s$", "") : lemma, analysis, true, p));
    if (analysis.isPlural() && !form.equals(lemma)) {
      contexts.addAll(rows(form, analysis, false, p));
    }
  }

  private static List<Context> rows(
      String headword, Analysis analysis, boolean inflects, double fit) {
    return ROWS.get().all(headword).stream()
        .map(COLUMNS::splitToList)
        .filter(row -> PartOfSpeech.of(row.get(0).charAt(0)) == analysis.part())
        .map(
            row ->
                new Context(
                    new Sense(row.get(1), analysis, inflects), fit, SPACES.splitToList(row.get(2))))
        .toList();
  }
}
