package dev.llano.internal.engine;

import static java.math.RoundingMode.CEILING;

import com.google.common.math.IntMath;
import dev.llano.inference.internal.runtime.Network;
import java.util.ArrayList;
import java.util.List;

/** Decides how many tasks of one kind run together. */
record Batching(EngineSettings settings) {
  /** Past these, a larger batch takes more memory and no less time. */
  private static final int MOST_HYPOTHESES = 128;

  private static final int MOST_SOURCE_TOKENS = 3072;

  /**
   * Cuts tasks, which come longest first, into batches of about equal work. Few are best, as a
   * batch's last steps read all the weights for a sentence or two, but each core needs as many.
   */
  List<Integer> sizes(List<? extends Task> tasks) {
    int cores = settings.batchesAtOnce();
    int tokens = tasks.stream().mapToInt(Batching::length).sum();
    int rounds = IntMath.divide(tokens, cores * MOST_SOURCE_TOKENS, CEILING);
    int share = IntMath.divide(tokens, rounds * cores, CEILING);
    List<Integer> sizes = new ArrayList<>();
    for (int first = 0, end = 0; first < tasks.size(); first = end) {
      int limit = Math.min(tasks.size(), first + capacity(tasks.get(first)));
      for (int taken = 0; end < limit && taken < share; end++) {
        taken += length(tasks.get(end));
      }
      sizes.add(end - first);
    }
    return sizes;
  }

  boolean fitTogether(List<Task> tasks) {
    return tasks.stream().allMatch(task -> tasks.size() <= capacity(task));
  }

  static int length(Task task) {
    return task.input().ids().length();
  }

  /** How many tasks a batch holds, if none is longer than this one. */
  private int capacity(Task longest) {
    int rows = longest instanceof Query query ? query.search().width() : settings.beamSize();
    int length = Network.paddedLength(length(longest));
    return Math.max(1, Math.min(MOST_HYPOTHESES / rows, MOST_SOURCE_TOKENS / length));
  }
}
