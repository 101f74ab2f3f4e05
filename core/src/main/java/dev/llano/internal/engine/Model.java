package dev.llano.internal.engine;

import com.google.common.primitives.Ints;
import dev.llano.Level;
import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.Manifest.Feature;
import dev.llano.inference.internal.runtime.Network;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.source.Folding;
import dev.llano.internal.source.Source;
import dev.llano.internal.source.SourceReader;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** A loaded model, and how text gets into and out of its ids. */
final class Model implements AutoCloseable {
  private final Manifest manifest;
  private final Tokenizer tokenizer;
  private final Network network;
  private final Map<Level, Manifest.Control> controls = new EnumMap<>(Level.class);
  private final Folding folding;
  private final SourceReader reader;
  private final Manifest.Tokens tokens;

  Model(Manifest manifest, Tokenizer tokenizer, Network network) {
    this.manifest = manifest;
    this.tokenizer = tokenizer;
    this.network = network;
    manifest.levels().forEach((name, control) -> controls.put(Level.valueOf(name), control));
    this.folding = has(Feature.FOLDING) ? new Folding(this::knows) : Folding.NONE;
    this.reader = new SourceReader(Lexicon.shipped(), folding, has(Feature.GLOSSES));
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

  Tokenizer tokenizer() {
    return tokenizer;
  }

  Network network() {
    return network;
  }

  Manifest.Tokens tokens() {
    return tokens;
  }

  Map<Level, Manifest.Control> controls() {
    return controls;
  }

  Set<Level> levels() {
    return controls.keySet();
  }

  boolean has(Feature feature) {
    return manifest.features().contains(feature);
  }

  boolean carries(int codePoint) {
    return has(Feature.FOLDING) ? folding.carries(codePoint) : knows(codePoint);
  }

  Source read(SentenceRequest request) {
    return reader.read(request.text(), request.verbatim());
  }

  /** The encoder's input for the text that the model is shown. */
  int[] sourceIds(String shown, List<Integer> tags) {
    return Ints.concat(
        tokenizer.encode(manifest.prompt() + shown), Ints.toArray(tags), new int[] {tokens.end()});
  }

  /** The ids that the decoder would write for some English. */
  int[] targetIds(String english) {
    return tokenizer.target().encode(folding.apply(english));
  }

  @Override
  public void close() {
    try (tokenizer) {
      network.close();
    }
  }

  /** Whether a character comes out of the tokenizer as it went in. */
  private boolean knows(int codePoint) {
    if (Character.isWhitespace(codePoint) || codePoint == 'º' || codePoint == 'ª') {
      return true; // The ordinal signs become letters, which is how they are read.
    }
    String character = Character.toString(codePoint);
    int[] ids = tokenizer.encode(character);
    return !Ints.contains(ids, tokenizer.unknownId())
        && tokenizer.decode(ids).equalsIgnoreCase(character);
  }
}
