package dev.llano.internal.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import dev.llano.Level;
import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.Manifest.Feature;
import dev.llano.inference.internal.runtime.Network;
import dev.llano.internal.assist.MarkedSource;
import dev.llano.internal.assist.SourceReader;
import dev.llano.internal.assist.Withheld;
import dev.llano.internal.lexicon.Lexicon;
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
    this.folding = has(Feature.FOLDING) ? Folding.of(tokenizer) : Folding.NONE;
    this.reader =
        new SourceReader(
            Lexicon.shipped(), tokenizer, folding, manifest.prompt(), manifest.hintFormat());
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

  boolean rewords(Level level) {
    return requireNonNull(controls.get(level)).rewording();
  }

  boolean has(Feature feature) {
    return manifest.features().contains(feature);
  }

  boolean carries(int codePoint) {
    return has(Feature.FOLDING) ? folding.carries(codePoint) : Folding.knows(tokenizer, codePoint);
  }

  /** Reads a sentence into the encoder's whole input. */
  MarkedSource read(SentenceRequest request, List<Integer> tags) {
    List<Integer> last = ImmutableList.<Integer>builder().addAll(tags).add(tokens.end()).build();
    MarkedSource source =
        reader
            .read(request.text(), request.before(), request.verbatim(), Withheld.NOTHING)
            .followedBy(last);
    return source.ids().length() <= tokens.maxLength()
        ? source
        : reader
            .plain()
            .read(request.text(), List.of(), request.verbatim(), Withheld.NOTHING)
            .followedBy(last);
  }

  /** How many tokens a sentence takes without its hints. */
  int length(String sentence) {
    return tokenizer.encode(manifest.prompt() + folding.apply(sentence)).length + 1;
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
}
