package dev.llano.training.evaluation;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;

/** Corpus chrF as sacreBLEU computes it by default: six characters, no words, β = 2. */
public final class Chrf {
  private static final int ORDERS = 6;
  private static final int BETA_SQUARED = 4;

  private Chrf() {}

  /** Scores translations, from 0 to 100, against one reference each. */
  public static double score(List<String> translations, List<String> references) {
    checkArgument(translations.size() == references.size(), "Each line needs one reference");
    long[] matched = new long[ORDERS];
    long[] offered = new long[ORDERS];
    long[] wanted = new long[ORDERS];
    for (int line = 0; line < translations.size(); line++) {
      List<Integer> translation = characters(translations.get(line));
      List<Integer> reference = characters(references.get(line));
      for (int n = 0; n < Math.min(ORDERS, reference.size()); n++) {
        matched[n] += Ngrams.matches(translation, reference, n + 1);
        offered[n] += Ngrams.count(translation, n + 1);
        wanted[n] += Ngrams.count(reference, n + 1);
      }
    }
    double precision = 0;
    double recall = 0;
    int orders = 0;
    for (; orders < ORDERS && offered[orders] > 0; orders++) {
      precision += (double) matched[orders] / offered[orders];
      recall += (double) matched[orders] / wanted[orders];
    }
    if (precision == 0) {
      return 0;
    }
    return 100
        * (1 + BETA_SQUARED)
        * precision
        * recall
        / (BETA_SQUARED * precision + recall)
        / orders;
  }

  private static List<Integer> characters(String line) {
    return Ngrams.SPACE.removeFrom(line).codePoints().boxed().toList();
  }
}
