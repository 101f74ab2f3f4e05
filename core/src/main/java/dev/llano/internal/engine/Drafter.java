package dev.llano.internal.engine;

import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.model.Manifest.Feature;
import dev.llano.inference.internal.runtime.Network;
import dev.llano.inference.internal.search.BeamSearch;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.Hypothesis;
import dev.llano.inference.internal.search.ScoreProcessor;
import dev.llano.inference.internal.search.Trails;
import dev.llano.internal.assist.LexiconGuard;
import dev.llano.internal.assist.MarkedSource;
import dev.llano.internal.check.Coverage;
import dev.llano.internal.lexicon.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Searches for the plain translations of some encoded sentences, under the model's guards. */
record Drafter(
    Model model, String decoder, Network.Encoded encoded, List<Job> jobs, List<Evidence> evidence) {
  private static final double LENGTH_PENALTY = 1;

  /** The guard's rewards come a word at a time, so a good hypothesis may fall further behind. */
  private static final double GUARDED_MARGIN = 2;

  /** The second search rewards the source's words this many times as much, and prunes less. */
  private static final double INSISTENCE = 3;

  private static final double WIDE_MARGIN = 4;

  /**
   * Returns each sentence's best output; none if the guards forbade them all.
   *
   * @param trails if given, receives the trails of the first search
   */
  List<List<Hypothesis>> best(int width, @Nullable Trails trails) {
    int[] all = IntStream.range(0, jobs.size()).toArray();
    BeamSearch search =
        model.has(Feature.GUARD)
            ? new BeamSearch(model.tokens(), width, 1, LENGTH_PENALTY, GUARDED_MARGIN)
            : new BeamSearch(model.tokens(), width, 1, LENGTH_PENALTY);
    List<List<Hypothesis>> found =
        new ArrayList<>(
            model.network().hasSearchGraph()
                ? inGraph(search, all)
                : onHost(search, 1, trails, all));
    int[] poor =
        IntStream.of(all)
            .filter(i -> model.has(Feature.GUARD) && coverage(i, found.get(i)).isPoor())
            .toArray();
    if (poor.length > 0) {
      BeamSearch wider = new BeamSearch(model.tokens(), width, 1, LENGTH_PENALTY, WIDE_MARGIN);
      List<List<Hypothesis>> second = onHost(wider, INSISTENCE, null, poor);
      for (int k = 0; k < poor.length; k++) {
        int i = poor[k];
        if (second.get(k).stream().allMatch(Hypothesis::ended)
            && coverage(i, second.get(k)).isBetterThan(coverage(i, found.get(i)))) {
          found.set(i, second.get(k));
        }
      }
    }
    return found;
  }

  /** Returns up to {@code count} outputs of one sentence, best first. */
  List<Hypothesis> several(int sentence, int count) {
    return onHost(new BeamSearch(model.tokens(), count, count, LENGTH_PENALTY), 1, null, sentence)
        .get(0);
  }

  private Coverage coverage(int sentence, List<Hypothesis> found) {
    String text =
        found.isEmpty() ? "" : model.tokenizer().target().decode(found.get(0).ids().toArray());
    return Coverage.of(evidence.get(sentence), text);
  }

  private List<List<Hypothesis>> onHost(
      BeamSearch search, double insistence, @Nullable Trails trails, int... sentences) {
    try (Decoding decoding = encoded.decode(decoder, sentences)) {
      return search.run(decoding, goals(search, insistence, sentences), trails);
    }
  }

  /** The processors rerank. Where they forbid the whole list, the host searches with them. */
  private List<List<Hypothesis>> inGraph(BeamSearch search, int[] all) {
    List<BeamSearch.Goal> goals = goals(search, 1, all);
    List<List<Hypothesis>> lists = encoded.search(search, goals);
    return IntStream.of(all)
        .mapToObj(
            i -> {
              List<Hypothesis> allowed = search.rerank(lists.get(i), goals.get(i).processor());
              return allowed.isEmpty() ? onHost(search, 1, null, i).get(0) : allowed;
            })
        .toList();
  }

  private List<BeamSearch.Goal> goals(BeamSearch search, double insistence, int[] sentences) {
    return IntStream.of(sentences)
        .mapToObj(
            i ->
                new BeamSearch.Goal(
                    search.lengthCap(jobs.get(i).source().ownIds().length),
                    processor(i, insistence)))
        .toList();
  }

  private ScoreProcessor processor(int sentence, double insistence) {
    MarkedSource source = jobs.get(sentence).source();
    Tokenizer tokenizer = model.tokenizer().target();
    ScoreProcessor processor = LoopGuard.start(source.ownIds(), tokenizer);
    return model.has(Feature.GUARD)
        ? processor.and(
            LexiconGuard.start(evidence.get(sentence), tokenizer, model.tokens().end(), insistence))
        : processor;
  }
}
