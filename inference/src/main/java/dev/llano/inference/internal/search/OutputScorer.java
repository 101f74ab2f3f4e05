package dev.llano.inference.internal.search;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import dev.llano.inference.internal.model.Manifest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Scores given outputs of one sentence. They are laid out as a tree, so the tokens that several
 * share at their start go through the decoder once.
 */
public record OutputScorer(Manifest.Tokens tokens) {
  /** Bounds the memory that one step's predictions take. */
  private static final int PREFIXES_A_STEP = 64;

  /**
   * Returns the log-probability that an output starts with each of some id sequences. To score a
   * whole output, end it with the end token.
   */
  public double[] logProbabilities(Decoding decoding, List<int[]> outputs) {
    Node root = new Node(Prefix.start(tokens.start()));
    List<Node> ends = outputs.stream().map(ids -> add(root, ids)).toList();
    for (List<Node> step : Lists.partition(innerNodes(root), PREFIXES_A_STEP)) {
      Decoding.Predictions next = advance(decoding, step);
      for (int i = 0; i < step.size(); i++) {
        float[] predicted = next.logProbabilities(0, i);
        for (Node child : step.get(i).children.values()) {
          child.logProbability = step.get(i).logProbability + predicted[child.prefix.token()];
        }
      }
    }
    return ends.stream().mapToDouble(node -> node.logProbability).toArray();
  }

  /** Returns, for each token of an output, the attention paid to the source while writing it. */
  public List<float[]> attention(Decoding decoding, int[] output) {
    Node root = new Node(Prefix.start(tokens.start()));
    add(root, output);
    List<float[]> rows = new ArrayList<>();
    for (List<Node> step : Lists.partition(innerNodes(root), PREFIXES_A_STEP)) {
      Decoding.Predictions next = advance(decoding, step);
      for (int i = 0; i < step.size(); i++) {
        rows.add(next.attention(0, i));
      }
    }
    return rows;
  }

  private static Decoding.Predictions advance(Decoding decoding, List<Node> step) {
    return decoding.advance(List.of(step.stream().map(node -> node.prefix).toList()));
  }

  private Node add(Node root, int[] ids) {
    Node node = root;
    for (int id : ids) {
      checkArgument(0 <= id && id < tokens.vocabulary(), "Id %s is not in the vocabulary", id);
      Prefix parent = node.prefix;
      node = node.children.computeIfAbsent(id, unused -> new Node(parent.then(id)));
    }
    return node;
  }

  /** The nodes that have children to score, depth first, as {@link Decoding#advance} needs them. */
  private static List<Node> innerNodes(Node root) {
    List<Node> nodes = new ArrayList<>();
    Deque<Node> stack = new ArrayDeque<>(List.of(root));
    while (!stack.isEmpty()) {
      Node node = stack.pop();
      if (!node.children.values().isEmpty()) {
        nodes.add(node);
        node.children.values().forEach(stack::push);
      }
    }
    return nodes;
  }

  private static final class Node {
    final Prefix prefix;
    final Map<Integer, Node> children = new LinkedHashMap<>();
    double logProbability;

    Node(Prefix prefix) {
      this.prefix = prefix;
    }
  }
}
