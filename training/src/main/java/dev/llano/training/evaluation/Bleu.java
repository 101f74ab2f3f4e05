package dev.llano.training.evaluation;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.regex.Pattern;

/** Corpus BLEU as sacreBLEU computes it by default: {@code case:mixed|tok:13a|smooth:exp}. */
public final class Bleu {
  private static final int ORDERS = 4;
  private static final Pattern SYMBOL = Pattern.compile("[\\p{Punct}&&[^'.,-]]");
  private static final Pattern STOP_AFTER_NON_DIGIT = Pattern.compile("([^0-9])([.,])");
  private static final Pattern STOP_BEFORE_NON_DIGIT = Pattern.compile("([.,])([^0-9])");
  private static final Pattern DASH_AFTER_DIGIT = Pattern.compile("([0-9])-");

  private Bleu() {}

  /** Scores translations, from 0 to 100, against one reference each. */
  public static double score(List<String> translations, List<String> references) {
    checkArgument(translations.size() == references.size(), "Each line needs one reference");
    long[] matched = new long[ORDERS];
    long[] offered = new long[ORDERS];
    long referenceLength = 0;
    for (int line = 0; line < translations.size(); line++) {
      List<String> translation = tokens(translations.get(line));
      List<String> reference = tokens(references.get(line));
      referenceLength += reference.size();
      for (int n = 0; n < ORDERS; n++) {
        matched[n] += Ngrams.matches(translation, reference, n + 1);
        offered[n] += Ngrams.count(translation, n + 1);
      }
    }
    if (matched[0] == 0 || offered[ORDERS - 1] == 0) {
      return 0;
    }
    double logPrecision = 0;
    double smoothed = 1;
    for (int n = 0; n < ORDERS; n++) {
      smoothed /= matched[n] == 0 ? 2 : 1;
      logPrecision += Math.log((matched[n] == 0 ? smoothed : (double) matched[n]) / offered[n]);
    }
    double logBrevity = Math.min(0, 1 - (double) referenceLength / offered[0]);
    return 100 * Math.exp(logBrevity + logPrecision / ORDERS);
  }

  /** The tokenization of WMT's mteval-v13a. */
  static List<String> tokens(String line) {
    String text =
        Ngrams.SPACE
            .trimTrailingFrom(line)
            .replace("<skipped>", "")
            .replace("-\n", "")
            .replace("&quot;", "\"")
            .replace("&amp;", "&")
            .replace("&lt;", "<")
            .replace("&gt;", ">");
    text = SYMBOL.matcher(" " + text + " ").replaceAll(" $0 ");
    text = STOP_AFTER_NON_DIGIT.matcher(text).replaceAll("$1 $2 ");
    text = STOP_BEFORE_NON_DIGIT.matcher(text).replaceAll(" $1 $2");
    text = DASH_AFTER_DIGIT.matcher(text).replaceAll("$1 - ");
    return Splitter.on(Ngrams.SPACE).omitEmptyStrings().splitToList(text);
  }
}
