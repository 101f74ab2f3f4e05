package dev.llano.inference.internal.runtime;

import com.google.common.primitives.ImmutableIntArray;
import dev.llano.inference.internal.model.Ports;
import dev.llano.inference.internal.search.BeamSearch;
import dev.llano.inference.internal.search.Hypothesis;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs a beam search inside its graph, in one call. No score processor takes part. */
record GraphSearch(Session graph, BeamSearch search) {
  /** Far below any real score, and far enough above the least float for sums of it. */
  static final float FLOOR = -1e30f;

  /** Returns each sentence's outputs, best first. */
  List<List<Hypothesis>> run(Values memory, long[] lengthCaps) {
    float[] banned = new float[search.tokens().vocabulary()];
    search.tokens().banned().forEach(id -> banned[id] = Float.NEGATIVE_INFINITY);
    try (Values settings =
            new Values()
                .put(Ports.LENGTH_CAPS, lengthCaps, lengthCaps.length, 1)
                .put(Ports.BEAM_WIDTH, new long[] {search.width()})
                .put(Ports.LENGTH_PENALTY, new float[] {(float) search.lengthPenalty()})
                .put(Ports.SCORE_FLOOR, new float[] {FLOOR})
                .put(Ports.BANNED, banned, banned.length);
        Values found = graph.run(Stepper.merged(memory.asMap(), settings.asMap()))) {
      FloatBuffer scores = found.get(Ports.BEST_SCORES).getFloatBuffer();
      LongBuffer ids = found.get(Ports.BEST_IDS).getLongBuffer();
      long[] row = new long[ids.remaining() / scores.remaining()];
      List<List<Hypothesis>> all = new ArrayList<>();
      while (scores.hasRemaining()) {
        List<Hypothesis> outputs = new ArrayList<>();
        for (int k = 0; k < search.width(); k++) {
          float score = scores.get();
          ids.get(row);
          if (score > FLOOR) {
            outputs.add(hypothesis(row, score));
          }
        }
        all.add(outputs);
      }
      return all;
    }
  }

  private Hypothesis hypothesis(long[] row, double score) {
    int[] ids = Arrays.stream(row).takeWhile(id -> id >= 0).mapToInt(id -> (int) id).toArray();
    boolean ended = ids[ids.length - 1] == search.tokens().end();
    return new Hypothesis(
        ImmutableIntArray.copyOf(ids).subArray(0, ids.length - (ended ? 1 : 0)),
        score * Math.pow(ids.length, search.lengthPenalty()),
        score,
        ended);
  }
}
