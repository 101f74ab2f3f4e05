package dev.llano.inference.internal.search;

import static java.util.Comparator.comparingDouble;

import com.google.common.primitives.ImmutableIntArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/** The search for one sentence. */
final class Beam {
  private final BeamSearch search;
  private final int maxLength;
  private final List<Hypothesis> finished = new ArrayList<>();
  private List<Partial> live;

  Beam(BeamSearch search, BeamSearch.Goal goal) {
    this.search = search;
    this.maxLength = goal.maxLength();
    this.live =
        List.of(new Partial(null, Prefix.start(search.tokens().start()), 0, goal.processor(), 0));
  }

  /** The live prefixes. */
  List<Prefix> prefixes() {
    return live.stream().map(Partial::prefix).toList();
  }

  /** Takes one step, given the model's log-probabilities after each live prefix. */
  void extend(IntFunction<float[]> predictions) {
    List<Partial> candidates = new ArrayList<>();
    for (int i = 0; i < live.size(); i++) {
      addCandidates(live.get(i), predictions.apply(i), candidates);
    }
    candidates.sort(comparingDouble(Partial::score).reversed());

    live = new ArrayList<>();
    for (int rank = 0; rank < candidates.size() && live.size() < search.width(); rank++) {
      Partial candidate = candidates.get(rank);
      boolean ended = candidate.prefix().token() == search.tokens().end();
      if (candidate.score() < candidates.get(0).score() - margin(candidate.prefix().position())) {
        break;
      }
      if (!ended && candidate.prefix().position() < maxLength) {
        admit(candidate);
      } else if (rank < search.width()) {
        finish(candidate, ended);
      }
    }
  }

  boolean done() {
    return live.isEmpty()
        || (finished.size() == search.best()
            && finished.get(search.best() - 1).score() >= normalised(live.get(0)));
  }

  List<Hypothesis> finished() {
    return List.copyOf(finished);
  }

  private void addCandidates(Partial from, float[] logProbabilities, List<Partial> candidates) {
    for (int id : search.tokens().banned()) {
      logProbabilities[id] = Float.NEGATIVE_INFINITY;
    }
    Set<Integer> tokens = new LinkedHashSet<>();
    for (int id : likeliest(logProbabilities, 2 * search.width())) {
      tokens.add(id);
    }
    from.processor().propose(tokens::add);
    for (int token : tokens) {
      double logProbability = from.logProbability() + logProbabilities[token];
      if (Double.isFinite(logProbability)) {
        ScoreProcessor processor = from.processor().after(token);
        double score = logProbability + processor.score();
        if (Double.isFinite(score)) {
          candidates.add(
              new Partial(from, from.prefix().then(token), logProbability, processor, score));
        }
      }
    }
  }

  private void finish(Partial partial, boolean ended) {
    int[] ids = partial.prefix().ids();
    ImmutableIntArray kept =
        ImmutableIntArray.copyOf(ids).subArray(0, ids.length - (ended ? 1 : 0));
    finished.add(new Hypothesis(kept, partial.logProbability(), normalised(partial), ended));
    finished.sort(comparingDouble(Hypothesis::score).reversed());
    if (finished.size() > search.best()) {
      finished.remove(search.best());
    }
  }

  private void admit(Partial candidate) {
    if (Double.isFinite(search.margin())) {
      if (live.stream().anyMatch(other -> other.supersedes(candidate))) {
        return;
      }
      live.removeIf(candidate::supersedes);
    }
    live.add(candidate);
  }

  /** The first words decide a sentence's shape, and a slow starter often wins. */
  private double margin(int position) {
    return search.margin() * Math.max(1, 2 - position / 3.0);
  }

  private double normalised(Partial partial) {
    return partial.score() / Math.pow(partial.prefix().position(), search.lengthPenalty());
  }

  /** The indices of the largest values, largest first; of equal values, the first wins. */
  private static int[] likeliest(float[] values, int count) {
    int[] best = new int[count];
    int size = 0;
    float floor = Float.NEGATIVE_INFINITY;
    for (int id = 0; id < values.length; id++) {
      if (values[id] > floor) {
        int place = size < count ? size++ : count - 1;
        for (; place > 0 && values[best[place - 1]] < values[id]; place--) {
          best[place] = best[place - 1];
        }
        best[place] = id;
        floor = size == count ? values[best[count - 1]] : floor;
      }
    }
    return Arrays.copyOf(best, size);
  }
}
