package dev.llano.inference.internal.runtime;

import static com.google.common.base.Preconditions.checkArgument;

import dev.llano.inference.internal.model.Ports;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.Prefix;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decodes with a recurrent network, keeping one state vector for each prefix. A beam takes one
 * step. A tree of prefixes must first be walked a level at a time, since a child needs its parent's
 * state.
 */
final class RecurrentDecoding implements Decoding {
  private final Stepper stepper;
  private final int stateWidth;

  /** For each sentence, the state after each prefix. Under null is the state before the first. */
  private List<Map<@Nullable Prefix, float[]>> states = new ArrayList<>();

  RecurrentDecoding(Stepper stepper) {
    this.stepper = stepper;
    stateWidth = (int) stepper.decoder().shape(Ports.STATE)[2];
    FloatBuffer first = stepper.memory().get(Ports.FIRST_STATE).getFloatBuffer();
    while (first.hasRemaining()) {
      Map<@Nullable Prefix, float[]> known = new HashMap<>();
      known.put(null, read(first, first.position()));
      states.add(known);
      first.position(first.position() + stateWidth);
    }
  }

  @Override
  public Predictions advance(List<List<Prefix>> prefixes) {
    while (IntStream.range(0, states.size()).anyMatch(s -> awaitsParent(s, prefixes.get(s)))) {
      step(IntStream.range(0, states.size()).mapToObj(s -> ready(s, prefixes.get(s))).toList());
    }
    step(prefixes);
    for (int s = 0; s < states.size(); s++) {
      Set<@Nullable Prefix> needed = new HashSet<>();
      for (Prefix prefix : prefixes.get(s)) {
        Prefix ancestor = prefix;
        while (needed.add(ancestor) && ancestor != null) {
          ancestor = ancestor.parent();
        }
      }
      states.get(s).keySet().retainAll(needed);
    }
    return stepper.predictions();
  }

  @Override
  public void retain(int[] sentences) {
    stepper.retain(sentences);
    states = IntStream.of(sentences).mapToObj(states::get).toList();
  }

  @Override
  public void close() {
    stepper.close();
  }

  private boolean awaitsParent(int sentence, List<Prefix> prefixes) {
    return prefixes.stream().anyMatch(prefix -> !states.get(sentence).containsKey(prefix.parent()));
  }

  private List<Prefix> ready(int sentence, List<Prefix> prefixes) {
    Map<@Nullable Prefix, float[]> known = states.get(sentence);
    return prefixes.stream()
        .filter(prefix -> !known.containsKey(prefix) && known.containsKey(prefix.parent()))
        .toList();
  }

  private void step(List<List<Prefix>> prefixes) {
    int sentences = states.size();
    Layout layout = Layout.padded(prefixes);
    int width = layout.width();
    checkArgument(
        !prefixes.stream().allMatch(List::isEmpty), "A prefix's parent was never advanced");
    long[] tokens = new long[sentences * width];
    FloatBuffer before = FloatBuffer.allocate(tokens.length * stateWidth);
    for (int s = 0; s < sentences; s++) {
      for (int q = 0; q < prefixes.get(s).size(); q++) {
        Prefix prefix = prefixes.get(s).get(q);
        tokens[s * width + q] = prefix.token();
        before.put((s * width + q) * stateWidth, states.get(s).get(prefix.parent()));
      }
    }
    try (Values inputs =
            new Values()
                .put(Ports.TOKENS, tokens, sentences, width)
                .put(Ports.STATE, before, sentences, width, stateWidth);
        Values outputs = stepper.step(layout, inputs.asMap(), Map.of())) {
      FloatBuffer after = outputs.get(Ports.NEXT + Ports.STATE).getFloatBuffer();
      for (int s = 0; s < sentences; s++) {
        for (int q = 0; q < prefixes.get(s).size(); q++) {
          states.get(s).put(prefixes.get(s).get(q), read(after, (s * width + q) * stateWidth));
        }
      }
    }
  }

  private float[] read(FloatBuffer buffer, int at) {
    float[] state = new float[stateWidth];
    buffer.get(at, state);
    return state;
  }
}
