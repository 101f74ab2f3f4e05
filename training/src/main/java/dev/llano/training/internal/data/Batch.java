package dev.llano.training.internal.data;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Sentence pairs for one step, all for the same decoder.
 *
 * @param decoder which of the model's decoders they train
 */
public record Batch(int decoder, List<Example> examples) {
  /** Returns one process's share, which may be empty. */
  public Batch share(int rank, int processes) {
    return new Batch(
        decoder,
        IntStream.range(0, examples.size())
            .filter(i -> i % processes == rank)
            .mapToObj(examples::get)
            .toList());
  }

  /** Cuts this into even parts of about so many tokens at most, sources and targets together. */
  public List<List<Example>> inPasses(int tokens) {
    int all = targetTokens() + examples.stream().mapToInt(it -> it.source().length).sum();
    int passes = Math.min(examples.size(), IntMath.divide(all, tokens, RoundingMode.CEILING));
    return IntStream.range(0, passes).mapToObj(pass -> share(pass, passes).examples()).toList();
  }

  /** Returns how many tokens are predicted, end tokens included. */
  public int targetTokens() {
    return examples.stream().mapToInt(example -> example.target().length).sum();
  }
}
