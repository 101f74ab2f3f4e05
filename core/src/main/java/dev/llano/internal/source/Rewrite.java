package dev.llano.internal.source;

/**
 * English that the model is shown in place of a part of the source.
 *
 * @param certain whether the English is known to be right, rather than likely
 */
record Rewrite(int start, int end, String english, boolean certain) {
  boolean overlaps(int from, int to) {
    return start < to && from < end;
  }
}
