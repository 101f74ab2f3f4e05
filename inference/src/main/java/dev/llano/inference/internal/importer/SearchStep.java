package dev.llano.inference.internal.importer;

import static dev.llano.inference.internal.graph.ElementType.FLOAT;
import static java.util.Objects.requireNonNull;

import dev.llano.inference.internal.graph.ElementType;
import dev.llano.inference.internal.graph.Graph;
import dev.llano.inference.internal.graph.Loop;
import dev.llano.inference.internal.model.Ports;
import java.util.HashMap;
import java.util.Map;

/**
 * Wires a decoder step into the body of {@link SearchGraph}'s loop. Step n writes hypothesis k into
 * slot n·K + k, so each cache grows by K slots a step and is never reordered.
 */
final class SearchStep implements Graph.Wiring {
  private final Graph outer;
  private final Graph body;
  private final Loop loop;
  private final String sentences;
  private final String width;
  private final Map<String, String> inputs = new HashMap<>();
  private final Map<String, String> outputs = new HashMap<>();
  private final Map<String, Loop.Variable> caches = new HashMap<>();

  /**
   * Prepares the decoder's inputs.
   *
   * @param mask the source mask
   * @param width K, a scalar
   * @param tokens the last token of each hypothesis, [S, K]
   * @param earlier the slots of earlier steps that each hypothesis sees, [S, K, n·K]
   */
  SearchStep(Graph outer, Loop loop, String mask, String width, String tokens, String earlier) {
    this.outer = outer;
    this.body = loop.body();
    this.loop = loop;
    this.sentences = outer.size(mask, 0);
    this.width = width;
    String beam = outer.range(width);
    String own = outer.cast(outer.op("Equal", outer.unsqueeze(beam, 1), beam), FLOAT); // [K, K]
    String ownSlots = outer.op("Expand", own, outer.shape(sentences, width, width));
    String slots = body.op("Mul", body.op("Add", loop.iteration(), body.index(1)), width);
    String slotPositions = body.op("Div", body.range(slots), width);
    inputs.put(Ports.SOURCE_MASK, mask);
    inputs.put(Ports.TOKENS, tokens);
    inputs.put(Ports.POSITIONS, body.op("Expand", loop.iteration(), body.shape(sentences, width)));
    inputs.put(
        Ports.SLOT_POSITIONS, body.op("Expand", slotPositions, body.shape(sentences, slots)));
    inputs.put(Ports.VISIBLE, body.concat(2, earlier, ownSlots));
  }

  /** The slots that each hypothesis sees in this step, [S, K, (n + 1)·K]. */
  String visible() {
    return requireNonNull(inputs.get(Ports.VISIBLE));
  }

  /** What the decoder predicted, [S·K, V]. */
  String logProbabilities() {
    return requireNonNull(outputs.get(Ports.LOG_PROBABILITIES));
  }

  @Override
  public String input(String name, ElementType type, Object... dimensions) {
    if (name.startsWith(Ports.MEMORY)) {
      return outer.input(name, type, dimensions);
    }
    if (name.startsWith(Ports.CACHE)) {
      return grownCache(name, (Integer) dimensions[1], (Integer) dimensions[3]);
    }
    return name.equals(Ports.WRITES)
        ? writes((Integer) dimensions[1])
        : requireNonNull(inputs.get(name), name);
  }

  @Override
  public void output(String name, String value) {
    Loop.Variable cache = caches.get(name);
    if (cache != null) {
      cache.next(value);
    }
    outputs.put(name, value);
  }

  private String grownCache(String name, int heads, int headWidth) {
    Loop.Variable cache = loop.carry(FLOAT, zeros(heads, outer.index(0), headWidth));
    caches.put(Ports.NEXT + name, cache);
    return body.concat(2, cache.value(), zeros(heads, width, headWidth));
  }

  private String zeros(int heads, String slots, int headWidth) {
    String shape = outer.shape(sentences, outer.index(heads), slots, outer.index(headWidth));
    return outer.op("ConstantOfShape", shape);
  }

  /** Returns [S·K, heads, 3]: the sentence, the head and the slot. */
  private String writes(int heads) {
    String grid = outer.shape(sentences, width, outer.index(heads), outer.index(1));
    String sentence = outer.op("Expand", outer.unsqueeze(outer.range(sentences), 1, 2, 3), grid);
    String head = outer.op("Expand", outer.unsqueeze(outer.range(outer.index(heads)), 1), grid);
    String beam = outer.op("Expand", outer.unsqueeze(outer.range(width), 1, 2), grid);
    String slot = body.op("Add", beam, body.op("Mul", loop.iteration(), width));
    return body.reshape(body.concat(3, sentence, head, slot), -1, heads, 3);
  }
}
