package dev.llano.internal.engine;

import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.Manifest.Feature;
import dev.llano.inference.internal.search.BeamSearch;
import dev.llano.inference.internal.search.Hypothesis;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How text gets into and out of one model's ids. Thread-safe. */
public final class Codec {
  private final Manifest manifest;
  private final Tokenizer tokenizer;
  private final Folding folding;
  private final Manifest.Tokens tokens;

  Codec(Manifest manifest, Tokenizer tokenizer) {
    this.manifest = manifest;
    this.tokenizer = tokenizer;
    this.folding = has(Feature.FOLDING) ? Folding.of(tokenizer) : Folding.NONE;
    // A decoder's output may be wider than the tokenizer, and those ids stand for no text.
    Manifest.Tokens stated = manifest.tokens();
    List<Integer> banned = new ArrayList<>(stated.banned());
    IntStream.range(tokenizer.size(), stated.vocabulary()).forEach(banned::add);
    this.tokens =
        new Manifest.Tokens(
            stated.start(),
            stated.end(),
            stated.pad(),
            stated.vocabulary(),
            banned,
            stated.maxLength());
  }

  public Manifest manifest() {
    return manifest;
  }

  public Tokenizer tokenizer() {
    return tokenizer;
  }

  public Folding folding() {
    return folding;
  }

  /** The special ids and the limits. */
  public Manifest.Tokens tokens() {
    return tokens;
  }

  /** Whether the manifest asks for an aid. */
  public boolean has(Feature feature) {
    return manifest.features().contains(feature);
  }

  /** Whether the model can carry a character from source to translation. */
  public boolean carries(int codePoint) {
    return has(Feature.FOLDING) ? folding.carries(codePoint) : Folding.knows(tokenizer, codePoint);
  }

  /** The ids of a source after the model's prompt, with no tag or end token. */
  public int[] sourceIds(String sentence) {
    return tokenizer.encode(folding.apply(manifest.prompt() + sentence));
  }

  /** The ids that the decoder would write for a text, with no end token. */
  public int[] targetIds(String text) {
    return tokenizer.target().encode(folding.apply(text));
  }

  /** The text that the decoder wrote. */
  public String text(Hypothesis output) {
    return tokenizer.target().decode(output.ids().toArray());
  }

  /** The vocabulary's entry for each id. */
  public List<String> pieces(int[] ids) {
    return IntStream.of(ids)
        .mapToObj(id -> id < tokenizer.size() ? tokenizer.piece(id) : "<level>")
        .toList();
  }

  /** Returns a cap that no faithful translation of so many source tokens reaches. */
  public int lengthCap(int sourceLength) {
    return new BeamSearch(tokens, 1, 1, 0).lengthCap(sourceLength);
  }
}
