package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.graph.ElementType.BOOL;
import static dev.llano.inference.internal.graph.ElementType.FLOAT;
import static dev.llano.inference.internal.graph.ElementType.INT64;

import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.graph.Loop;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.Ports;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Writes a whole beam search as one graph, so that a GPU keeps its state between steps. It finds
 * what the host's search finds when that has no processors and is asked for a full n-best list.
 * {@link Ports} explains the letters; n counts the steps taken.
 *
 * <p>What is impossible scores exactly the floor, which is finite. CUDA's TopK pads a row with the
 * least finite float, so it would rank that padding above an infinity and return its places.
 */
final class SearchGraph {
  private final Graph outer;
  private final Graph body;
  private final Loop loop;
  private final Manifest.Tokens tokens;
  private final String mask;
  private final String caps;
  private final String width;
  private final String penalty;
  private final String banned;
  private final String floor;
  private final String sentences;
  private final Loop.Variable last; // [S, K]
  private final Loop.Variable scores; // [S, K]
  private final Loop.Variable ids; // [S, K, n]
  private final Loop.Variable visible; // [S, K, n·K]
  private final Loop.Variable bestScores; // [S, K], normalised for length
  private final Loop.Variable bestIds; // [S, K, n]

  /** The 2K best ways to extend each beam, best first: each is [S, 2K], but ids [S, 2K, n + 1]. */
  private record Candidates(String scores, String parents, String tokens, String ids) {}

  private SearchGraph(Graph outer, Manifest.Tokens tokens) {
    this.outer = outer;
    this.tokens = tokens;
    mask = outer.input(Ports.SOURCE_MASK, FLOAT, "S", "T");
    caps = outer.input(Ports.LENGTH_CAPS, INT64, "S", 1);
    width = outer.input(Ports.BEAM_WIDTH, INT64);
    penalty = outer.input(Ports.LENGTH_PENALTY, FLOAT);
    banned = outer.input(Ports.BANNED, FLOAT, tokens.vocabulary());
    floor = outer.input(Ports.SCORE_FLOOR, FLOAT);
    sentences = outer.size(mask, 0);
    loop = new Loop(outer);
    body = loop.body();

    String grid = outer.shape(sentences, width);
    String empty = outer.op("ConstantOfShape", outer.shape(sentences, width, outer.index(0)));
    String isFirst = outer.op("Equal", outer.range(width), outer.index(0));
    String oneAlive = outer.op("Where", isFirst, outer.scalar(0), floor);
    last = loop.carry(INT64, outer.op("Expand", outer.index(tokens.start()), grid));
    scores = loop.carry(FLOAT, outer.op("Expand", oneAlive, grid));
    ids = loop.carry(INT64, outer.cast(empty, INT64));
    visible = loop.carry(FLOAT, empty);
    bestScores = loop.carry(FLOAT, outer.op("Expand", floor, grid));
    bestIds = loop.carry(INT64, outer.cast(empty, INT64));
  }

  /** Writes the search around a decoder step, which {@code decoder} writes into a given graph. */
  static void write(Graph graph, Manifest.Tokens tokens, Consumer<Graph> decoder) {
    new SearchGraph(graph, tokens).write(decoder);
  }

  private void write(Consumer<Graph> decoder) {
    SearchStep step = new SearchStep(outer, loop, mask, width, last.value(), visible.value());
    decoder.accept(body.wiredTo(step));
    Candidates candidates = candidates(step.logProbabilities());
    String length = body.op("Add", loop.iteration(), body.index(1));
    String divisor = body.op("Pow", body.cast(length, FLOAT), penalty);
    String ends =
        body.op(
            "Or",
            body.op("Equal", candidates.tokens(), body.index(tokens.end())),
            body.op("GreaterOrEqual", length, caps));

    String worstKept = keepFinished(candidates, ends, divisor);
    List<String> live = best(body.op("Where", ends, floor, candidates.scores()), width);
    String leader = normalised(body.op("ReduceMax", live.get(0), body.indices(1)), divisor);
    String done = body.op("GreaterOrEqual", worstKept, leader); // [S, 1]
    scores.next(body.op("Where", done, floor, live.get(0)));
    last.next(pick(candidates.tokens(), live.get(1)));
    ids.next(pickRows(candidates.ids(), live.get(1)));
    visible.next(pickRows(step.visible(), pick(candidates.parents(), live.get(1))));

    Map<String, Integer> toScalar = Map.of("keepdims", 0);
    String waiting = body.op("ReduceMax", toScalar, body.cast(body.op("Not", done), FLOAT));
    loop.close(outer.op("ReduceMax", toScalar, caps), body.cast(waiting, BOOL));
    outer.output(Ports.BEST_SCORES, bestScores.last(), "S", "K");
    outer.output(Ports.BEST_IDS, INT64, bestIds.last(), "S", "K", "L");
  }

  private Candidates candidates(String logProbabilities) {
    String vocabulary = body.index(tokens.vocabulary());
    String byBeam =
        body.op(
            "Reshape",
            body.op("Add", logProbabilities, banned),
            outer.shape(sentences, width, vocabulary));
    String totals =
        body.op("Max", body.op("Add", byBeam, body.unsqueeze(scores.value(), 2)), floor);
    List<String> top = best(body.reshape(totals, 0, -1), outer.op("Add", width, width));
    String parents = body.op("Div", top.get(1), vocabulary);
    String next = body.op("Sub", top.get(1), body.op("Mul", parents, vocabulary));
    String longer = body.concat(2, pickRows(ids.value(), parents), body.unsqueeze(next, 2));
    return new Candidates(top.get(0), parents, next, longer);
  }

  /** Merges the candidates that end among the first K, and returns the K-th best score, [S, 1]. */
  private String keepFinished(Candidates candidates, String ends, String divisor) {
    String leads = outer.op("Less", outer.range(outer.op("Add", width, width)), width);
    String finished =
        body.op(
            "Where", body.op("And", ends, leads), normalised(candidates.scores(), divisor), floor);
    List<String> kept = best(body.concat(1, bestScores.value(), finished), width);
    String filler =
        outer.op("Expand", outer.index(-1), outer.shape(sentences, width, outer.index(1)));
    String padded = body.concat(2, bestIds.value(), filler);
    bestScores.next(kept.get(0));
    bestIds.next(pickRows(body.concat(1, padded, candidates.ids()), kept.get(1)));
    return body.op("ReduceMin", kept.get(0), body.indices(1));
  }

  /** Divides scores by a length's penalty, and leaves those at the floor there. */
  private String normalised(String totals, String divisor) {
    String possible = body.op("Greater", totals, floor);
    return body.op("Where", possible, body.op("Div", totals, divisor), floor);
  }

  /** Returns the largest values of each row, and their places. */
  private List<String> best(String values, String count) {
    return body.ops("TopK", Map.of(), 2, values, outer.shape(count));
  }

  /** Takes [S, M] of values [S, N]. */
  private String pick(String values, String places) {
    return body.op("GatherElements", Map.of("axis", 1), values, places);
  }

  /** Takes [S, M, X] of rows [S, N, X]. */
  private String pickRows(String rows, String places) {
    String shape = body.concat(0, body.op("Shape", places), body.shape(body.size(rows, 2)));
    return pick(rows, body.op("Expand", body.unsqueeze(places, 2), shape));
  }
}
