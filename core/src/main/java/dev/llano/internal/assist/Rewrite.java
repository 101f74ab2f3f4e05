package dev.llano.internal.assist;

/**
 * English that the model is shown in place of a part of the source.
 *
 * @param certain whether the translation must hold that English
 */
record Rewrite(int start, int end, String english, boolean certain, Mark mark) {
  Rewrite(int start, int end, String english, boolean certain) {
    this(start, end, english, certain, Mark.FIXED);
  }

  boolean overlaps(int from, int to) {
    return start < to && from < end;
  }
}
