package dev.llano.inference.internal.runtime;

import ai.onnxruntime.OnnxTensor;
import com.google.common.math.IntMath;
import dev.llano.inference.internal.model.Ports;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.Prefix;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Decodes with a transformer.
 *
 * <p>A sentence has one cache of keys and values, which all its prefixes share: each token sits in
 * a slot, and a mask shows each prefix only its own. So a beam is never reordered, and one step can
 * score a whole tree of outputs. Each cache is both an input and the pinned output, which makes the
 * graph write into it in place.
 */
final class TransformerDecoding implements Decoding {
  /**
   * The cache grows by whole vectors. A batch mate can then add only trailing runs of exact zeros
   * to a sum, which leave every bit of it as it was.
   */
  private static final int SLOT_STEP = 16;

  private static final int SLOT_AXIS = 2;

  private final Stepper stepper;
  private final List<String> cacheNames;
  private final int heads;
  private final Values caches = new Values();
  private List<Slots> slots;
  private int capacity;

  TransformerDecoding(Stepper stepper, int sentences) {
    this.stepper = stepper;
    this.cacheNames =
        stepper.decoder().inputs().stream().filter(name -> name.startsWith(Ports.CACHE)).toList();
    this.heads = (int) stepper.decoder().shape(Ports.WRITES)[1];
    this.slots = IntStream.range(0, sentences).mapToObj(unused -> new Slots()).toList();
  }

  @Override
  public Predictions advance(List<List<Prefix>> prefixes) {
    int needed = 0;
    for (int s = 0; s < slots.size(); s++) {
      needed = Math.max(needed, slots.get(s).assign(prefixes.get(s)));
    }
    if (needed > capacity) {
      grow(IntMath.divide(needed, SLOT_STEP, RoundingMode.CEILING) * SLOT_STEP);
    }
    Map<String, OnnxTensor> inPlace = new HashMap<>();
    caches.asMap().forEach((name, cache) -> inPlace.put(Ports.NEXT + name, cache));
    try (Values inputs = describe(prefixes)) {
      int width = prefixes.get(0).size();
      stepper.step(width, Stepper.merged(inputs.asMap(), caches.asMap()), inPlace).close();
    }
    return stepper.predictions();
  }

  @Override
  public void retain(int[] sentences) {
    stepper.retain(sentences);
    stepper.rearranger().rows(caches, sentences, caches);
    slots = IntStream.of(sentences).mapToObj(slots::get).toList();
  }

  @Override
  public void close() {
    caches.close();
    stepper.close();
  }

  private void grow(int larger) {
    for (String name : cacheNames) {
      long headWidth = stepper.decoder().shape(name)[3];
      caches.put(
          name,
          capacity == 0
              ? stepper.rearranger().zeros(slots.size(), heads, larger, headWidth)
              : stepper.rearranger().grown(caches.get(name), SLOT_AXIS, larger - capacity));
    }
    capacity = larger;
  }

  private Values describe(List<List<Prefix>> prefixes) {
    int sentences = slots.size();
    int width = prefixes.get(0).size();
    long[] tokens = new long[sentences * width];
    long[] positions = new long[sentences * width];
    long[] slotPositions = new long[sentences * capacity];
    float[] visible = new float[sentences * width * capacity];
    long[] writes = new long[sentences * heads * width * 3];
    for (int s = 0; s < sentences; s++) {
      for (int q = 0; q < width; q++) {
        Prefix prefix = prefixes.get(s).get(q);
        tokens[s * width + q] = prefix.token();
        positions[s * width + q] = prefix.position();
        for (Prefix p = prefix; p != null; p = p.parent()) {
          int slot = slots.get(s).of(p);
          visible[(s * width + q) * capacity + slot] = 1;
          slotPositions[s * capacity + slot] = p.position();
        }
        for (int head = 0; head < heads; head++) {
          int at = ((s * heads + head) * width + q) * 3;
          writes[at] = s;
          writes[at + 1] = head;
          writes[at + 2] = slots.get(s).of(prefix);
        }
      }
    }
    return new Values()
        .put(Ports.TOKENS, tokens, sentences, width)
        .put(Ports.POSITIONS, positions, sentences, width)
        .put(Ports.SLOT_POSITIONS, slotPositions, sentences, capacity)
        .put(Ports.VISIBLE, visible, sentences, width, capacity)
        .put(Ports.WRITES, writes, sentences, heads, width, 3);
  }
}
