package dev.llano.training.internal.data;

import dev.llano.training.corpus.ParallelCorpus;
import dev.llano.training.internal.config.DataConfig;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Moses's length rules, and the count of dropped pairs by reason. */
final class Cleaner {
  private final DataConfig config;
  private final Map<String, Long> dropped = new TreeMap<>();

  Cleaner(DataConfig config) {
    this.config = config;
  }

  /** Returns whether a pair with sides this long, in words or in subwords, is kept. */
  boolean keeps(int source, int target, String unit) {
    int shorter = Math.min(source, target);
    int longer = Math.max(source, target);
    if (shorter == 0) {
      drop("empty side", 1);
    } else if (longer > config.maxLength()) {
      drop("too many " + unit, 1);
    } else if (longer > config.maxRatio() * shorter) {
      drop("unequal lengths", 1);
    } else {
      return true;
    }
    return false;
  }

  void add(ParallelCorpus.Tally tally) {
    tally
        .dropped()
        .forEach(
            (why, count) -> drop(why.name().toLowerCase(Locale.ROOT).replace('_', ' '), count));
  }

  void drop(String reason, long count) {
    dropped.merge(reason, count, Long::sum);
  }

  Map<String, Long> dropped() {
    return dropped;
  }
}
