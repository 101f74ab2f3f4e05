package dev.llano.internal.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.ImmutableIntArray;
import dev.llano.inference.internal.search.Decoding;
import dev.llano.inference.internal.search.Prefix;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A decoding that remembers the attention of each step, so that it need not be computed again. */
final class WatchedDecoding implements Decoding {
  private final Decoding decoding;

  /** For each sentence, the attention after each prefix. */
  private final List<Map<ImmutableIntArray, float[]>> seen = new ArrayList<>();

  private List<Map<ImmutableIntArray, float[]>> live = seen;

  WatchedDecoding(Decoding decoding, int sentences) {
    this.decoding = decoding;
    IntStream.range(0, sentences).forEach(unused -> seen.add(new HashMap<>()));
  }

  /** Returns a row for each id of an output that the search found for a sentence. */
  List<float[]> attention(int sentence, ImmutableIntArray output) {
    return IntStream.range(0, output.length())
        .mapToObj(length -> requireNonNull(seen.get(sentence).get(output.subArray(0, length))))
        .toList();
  }

  @Override
  public Predictions advance(List<List<Prefix>> prefixes) {
    Predictions next = decoding.advance(prefixes);
    for (int s = 0; s < prefixes.size(); s++) {
      for (int p = 0; p < prefixes.get(s).size(); p++) {
        live.get(s)
            .put(ImmutableIntArray.copyOf(prefixes.get(s).get(p).ids()), next.attention(s, p));
      }
    }
    return next;
  }

  @Override
  public void retain(int[] sentences) {
    decoding.retain(sentences);
    live = IntStream.of(sentences).mapToObj(live::get).toList();
  }

  @Override
  public void close() {
    decoding.close();
  }
}
