package dev.llano.inference.internal.search;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Owns the trail of each sentence's best output so far. For one thread at a time. */
public final class Trails implements AutoCloseable {
  private final Map<Integer, Trail> trails = new HashMap<>();

  /** Returns a sentence's trail, unless its decoder cannot save one. */
  public Optional<Trail> of(int sentence) {
    return Optional.ofNullable(trails.get(sentence));
  }

  void put(int sentence, Trail trail) {
    Trail old = trails.put(sentence, trail);
    if (old != null) {
      old.state().close();
    }
  }

  @Override
  public void close() {
    trails.values().forEach(trail -> trail.state().close());
    trails.clear();
  }
}
