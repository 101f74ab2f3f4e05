package dev.llano.internal.text;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import java.util.Map;
import java.util.Set;

/** Reads lists of words that are written in the code. */
public final class WordLists {
  private WordLists() {}

  public static Set<String> set(String words) {
    return ImmutableSet.copyOf(Splitter.onPattern("\\s+").omitEmptyStrings().split(words));
  }

  /** Reads "key:value key:value". */
  public static Map<String, String> pairs(String text) {
    return Splitter.onPattern("\\s+").omitEmptyStrings().withKeyValueSeparator(':').split(text);
  }
}
