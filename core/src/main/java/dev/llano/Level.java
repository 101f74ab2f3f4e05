package dev.llano;

/** How hard a translation is to read, from the easiest to the hardest. */
public enum Level {
  /** The easiest wording that keeps the meaning. */
  VERY_SIMPLE,
  /** Easier words where they fit well. */
  SIMPLE,
  /** The model's plain translation. */
  NEUTRAL,
  /** Harder words where they fit well. */
  COMPLEX,
  /** The hardest wording that keeps the meaning. */
  VERY_COMPLEX
}
