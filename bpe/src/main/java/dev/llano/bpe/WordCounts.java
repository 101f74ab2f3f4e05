package dev.llano.bpe;

import java.util.HashMap;
import java.util.Map;
import java.util.function.ObjLongConsumer;

/** Word frequencies in bounded memory: when the table is full, its rarer half is forgotten. */
final class WordCounts {
  private final Map<String, long[]> counts = new HashMap<>();
  private final int capacity;

  WordCounts(int capacity) {
    this.capacity = capacity;
  }

  void add(String word) {
    long[] count = counts.get(word);
    if (count != null) {
      count[0]++;
      return;
    }
    if (counts.size() >= capacity) {
      for (long floor = 1; counts.size() > capacity / 2; floor *= 2) {
        long rare = floor;
        counts.values().removeIf(seen -> seen[0] <= rare);
      }
    }
    counts.put(word, new long[] {1});
  }

  void forEach(ObjLongConsumer<String> action) {
    counts.forEach((word, count) -> action.accept(word, count[0]));
  }

  Map<String, Long> toMap() {
    Map<String, Long> copy = new HashMap<>();
    forEach(copy::put);
    return copy;
  }
}
