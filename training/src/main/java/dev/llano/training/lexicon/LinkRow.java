package dev.llano.training.lexicon;

/** The expected links from one source word to each target word: a hash map without objects. */
final class LinkRow {
  private int[] keys = new int[4]; // target id + 1, or 0 for a free slot
  private float[] weights = new float[4];
  private int size;

  /** Receives a target word and its weight. */
  @FunctionalInterface
  interface Visitor {
    void visit(int target, float weight);
  }

  float get(int target) {
    return weights[slot(target)];
  }

  void add(int target, float weight) {
    int slot = slot(target);
    weights[slot] += weight;
    if (keys[slot] == 0) {
      keys[slot] = target + 1;
      if (++size * 3 > keys.length * 2) {
        grow();
      }
    }
  }

  void forEach(Visitor visitor) {
    for (int slot = 0; slot < keys.length; slot++) {
      if (keys[slot] != 0) {
        visitor.visit(keys[slot] - 1, weights[slot]);
      }
    }
  }

  private int slot(int target) {
    int mask = keys.length - 1;
    int slot = (target * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(mask);
    while (keys[slot] != 0 && keys[slot] != target + 1) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    int[] oldKeys = keys;
    float[] oldWeights = weights;
    keys = new int[oldKeys.length * 2];
    weights = new float[keys.length];
    for (int old = 0; old < oldKeys.length; old++) {
      if (oldKeys[old] != 0) {
        int slot = slot(oldKeys[old] - 1);
        keys[slot] = oldKeys[old];
        weights[slot] = oldWeights[old];
      }
    }
  }
}
