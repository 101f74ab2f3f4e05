package dev.llano.internal.document;

import dev.llano.LlanoException;
import java.util.Locale;

/** The largest document that is accepted. One within all of these fits a heap of 256 MB. */
public final class Limits {
  /** Characters in one text. */
  public static final int CHARACTERS = 2_500_000;

  static final int SENTENCES = 60_000;
  static final int LINES = 200_000;
  static final int MARKUP = 100_000;
  static final int DEPTH = 256;

  private Limits() {}

  static void check(long actual, int limit, String what) {
    if (actual > limit) {
      throw new LlanoException(
          String.format(
              Locale.ROOT,
              "The text is over the limit of %,d %s: translate it in parts",
              limit,
              what));
    }
  }
}
