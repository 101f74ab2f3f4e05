package dev.llano.internal.engine;

import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.runtime.Network;
import dev.llano.inference.internal.search.BeamSearch;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.Hypothesis;
import dev.llano.inference.internal.search.OutputScorer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Inputs that are encoded together, and read by one decoder. For one thread. */
final class Batch implements AutoCloseable {
  private final Manifest.Tokens tokens;
  private final boolean hasSearchGraph;
  private final String decoder;
  private final Network.Encoded encoded;

  Batch(Network network, Manifest.Tokens tokens, List<Input> inputs) {
    this.tokens = tokens;
    this.hasSearchGraph = network.hasSearchGraph();
    this.decoder = inputs.get(0).decoder();
    this.encoded =
        network.encode(
            inputs.stream().map(input -> input.ids().toArray()).toList(),
            inputs.stream().map(input -> input.marks().toArray()).toList());
  }

  /** Answers a query for each input. They share their {@link Search}. */
  List<Answer> search(List<Query> queries) {
    Search how = queries.get(0).search();
    BeamSearch search =
        new BeamSearch(tokens, how.width(), how.hypotheses(), how.lengthPenalty(), how.margin());
    List<BeamSearch.Goal> goals =
        queries.stream().map(it -> new BeamSearch.Goal(it.lengthCap(), it.processor())).toList();
    return hasSearchGraph && !how.steered()
        ? inGraph(search, goals, how.attention())
        : onHost(search, goals, how.attention(), IntStream.range(0, goals.size()).toArray());
  }

  /** Returns, for each id of an output, the attention paid to an input while writing it. */
  List<float[]> attention(int sentence, int[] output) {
    try (Decoding decoding = encoded.decode(decoder, sentence)) {
      return new OutputScorer(tokens).attention(decoding, output);
    }
  }

  @Override
  public void close() {
    encoded.close();
  }

  private List<Answer> onHost(
      BeamSearch search, List<BeamSearch.Goal> goals, boolean attention, int... sentences) {
    try (Decoding decoding = encoded.decode(decoder, sentences)) {
      WatchedDecoding watched = new WatchedDecoding(decoding, sentences.length);
      List<Answer> answers = new ArrayList<>();
      for (List<Hypothesis> found : search.run(attention ? watched : decoding, goals)) {
        answers.add(
            new Answer(
                found,
                attention && !found.isEmpty()
                    ? watched.attention(answers.size(), found.get(0).ids())
                    : List.of()));
      }
      return answers;
    }
  }

  /** The processors rerank. Where they forbid the whole list, the host searches with them. */
  private List<Answer> inGraph(BeamSearch search, List<BeamSearch.Goal> goals, boolean attention) {
    List<List<Hypothesis>> lists = encoded.search(search, goals);
    List<Answer> answers = new ArrayList<>();
    for (int i = 0; i < goals.size(); i++) {
      List<Hypothesis> allowed = search.rerank(lists.get(i), goals.get(i).processor());
      if (allowed.isEmpty()) {
        answers.addAll(onHost(search, List.of(goals.get(i)), attention, i));
      } else {
        int[] best = allowed.get(0).ids().toArray();
        answers.add(new Answer(allowed, attention ? attention(i, best) : List.of()));
      }
    }
    return answers;
  }
}
