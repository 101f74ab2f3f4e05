package dev.llano.inference.internal.runtime;

import ai.onnxruntime.OnnxTensor;
import dev.llano.inference.internal.model.Ports;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.Prefix;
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
 *
 * <p>A sentence's place in those tensors is its seat. An empty seat costs only attention, so the
 * tensors are copied to close the gaps only once there are many.
 */
final class TransformerDecoding implements Decoding {
  private static final double MOST_EMPTY_SEATS = 0.3;

  private final Stepper stepper;
  private final int heads;
  private final int headWidth;
  private final Values caches = new Values();
  private List<Slots> slots;
  private int[] seats;
  private int seatCount;
  private int capacity;

  TransformerDecoding(Stepper stepper, int sentences) {
    this.stepper = stepper;
    List<String> names =
        stepper.decoder().inputs().stream().filter(name -> name.startsWith(Ports.CACHE)).toList();
    long[] shape = stepper.decoder().shape(names.get(0));
    this.heads = (int) shape[1];
    this.headWidth = (int) shape[3];
    this.slots = IntStream.range(0, sentences).mapToObj(unused -> new Slots()).toList();
    this.seats = IntStream.range(0, sentences).toArray();
    this.seatCount = sentences;
    names.forEach(name -> caches.put(name, new float[headWidth], 1, headWidth));
  }

  @Override
  public Predictions advance(List<List<Prefix>> prefixes) {
    int needed = capacity;
    for (int s = 0; s < slots.size(); s++) {
      needed = Math.max(needed, slots.get(s).assign(prefixes.get(s)));
    }
    if (seatCount - seats.length >= MOST_EMPTY_SEATS * seatCount) {
      stepper.retain(seats);
      moveCaches(seats, Network.paddedLength(needed));
      seats = IntStream.range(0, seats.length).toArray();
    } else if (needed > capacity) {
      moveCaches(IntStream.range(0, seatCount).toArray(), Network.paddedLength(needed));
    }
    Map<String, OnnxTensor> inPlace = new HashMap<>();
    caches.asMap().forEach((name, cache) -> inPlace.put(Ports.NEXT + name, cache));
    Layout layout = Layout.packed(prefixes, seats, seatCount);
    try (Values inputs = describe(prefixes, layout)) {
      stepper.step(layout, Stepper.merged(inputs.asMap(), caches.asMap()), inPlace).close();
    }
    return stepper.predictions();
  }

  @Override
  public void retain(int[] sentences) {
    slots = IntStream.of(sentences).mapToObj(slots::get).toList();
    seats = IntStream.of(sentences).map(sentence -> seats[sentence]).toArray();
  }

  @Override
  public void close() {
    caches.close();
    stepper.close();
  }

  /** New slots hold a copy of the first vector, which nothing sees until it is overwritten. */
  private void moveCaches(int[] kept, int newCapacity) {
    long[] vectors = new long[kept.length * heads * newCapacity];
    for (int s = 0; s < kept.length; s++) {
      for (int head = 0; head < heads; head++) {
        for (int slot = 0; slot < capacity; slot++) {
          vectors[(s * heads + head) * newCapacity + slot] =
              ((long) kept[s] * heads + head) * capacity + slot;
        }
      }
    }
    stepper
        .rearranger()
        .vectors(caches, caches, headWidth, vectors, kept.length, heads, newCapacity);
    seatCount = kept.length;
    capacity = newCapacity;
  }

  private Values describe(List<List<Prefix>> prefixes, Layout layout) {
    int width = layout.width();
    long[] tokens = new long[seatCount * width];
    long[] positions = new long[seatCount * width];
    long[] slotPositions = new long[seatCount * capacity];
    float[] visible = new float[seatCount * width * capacity];
    long[] writes = new long[layout.rows() * heads * 3];
    for (int s = 0; s < seats.length; s++) {
      for (int q = 0; q < prefixes.get(s).size(); q++) {
        Prefix prefix = prefixes.get(s).get(q);
        int place = layout.place(s, q);
        tokens[place] = prefix.token();
        positions[place] = prefix.position();
        for (Prefix p = prefix; p != null; p = p.parent()) {
          int slot = slots.get(s).of(p);
          visible[place * capacity + slot] = 1;
          slotPositions[seats[s] * capacity + slot] = p.position();
        }
        for (int head = 0; head < heads; head++) {
          int at = (layout.row(s, q) * heads + head) * 3;
          writes[at] = seats[s];
          writes[at + 1] = head;
          writes[at + 2] = slots.get(s).of(prefix);
        }
      }
    }
    return new Values()
        .put(Ports.TOKENS, tokens, seatCount, width)
        .put(Ports.POSITIONS, positions, seatCount, width)
        .put(Ports.SLOT_POSITIONS, slotPositions, seatCount, capacity)
        .put(Ports.VISIBLE, visible, seatCount, width, capacity)
        .put(Ports.WRITES, writes, layout.rows(), heads, 3);
  }
}
