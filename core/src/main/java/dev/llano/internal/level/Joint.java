package dev.llano.internal.level;

import java.util.regex.Pattern;

/** The kinds of place at which a sentence is split, the safest first. */
enum Joint {
  /** A "but", a "because" or a semicolon, which nearly always stands between whole clauses. */
  CONJUNCTION,

  /** An "and", a "which" or a colon, which may join less. */
  LINK,

  /** A comma alone, where a clause has to be made of a phrase. */
  COMMA;

  private static final Pattern NEW_CLAUSE =
      Pattern.compile("\\.\"? (?:But|So|Th(?:is|at) (?:is|was) because)\\b");
  private static final Pattern LINKS = Pattern.compile(":|\\b(?:and|which|who|where|including)\\b");

  /** Tells the kind from the words around a split, before and after it was made. */
  static Joint of(String before, String after) {
    boolean setOff = before.contains(",") || after.contains("because");
    if (before.contains(";") || (setOff && NEW_CLAUSE.matcher(after).find())) {
      return CONJUNCTION;
    }
    return LINKS.matcher(before).find() ? LINK : COMMA;
  }

  /** These are fitted to model-labelled splits. */
  Leeway leeway() {
    return switch (this) {
      case CONJUNCTION -> new Leeway(4.3, 0.02, 0, -0.3);
      case LINK -> new Leeway(2.8, 0.02, 0, 0.65);
      case COMMA -> new Leeway(1.6, 0.02, 0, 1.1);
    };
  }
}
