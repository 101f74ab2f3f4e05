package dev.llano.internal.assist;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import dev.llano.bpe.Tokenizer;
import dev.llano.inference.internal.model.Manifest;
import dev.llano.inference.internal.model.Manifest.Feature;
import dev.llano.inference.internal.search.Hypothesis;
import dev.llano.inference.internal.search.ScoreProcessor;
import dev.llano.internal.engine.Codec;
import dev.llano.internal.engine.Input;
import dev.llano.internal.engine.LoopGuard;
import dev.llano.internal.engine.Query;
import dev.llano.internal.engine.Search;
import dev.llano.internal.lexicon.Evidence;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.spanish.Measures;
import dev.llano.internal.spanish.Names;
import java.util.List;

/**
 * Applies the aids that a model's manifest asks for. A model that asks for none is given its
 * tokenizer's ids, is kept only from looping, and never meets the lexicon.
 */
public record Aids(Codec codec) {
  private static final double MARGIN = 1;

  /** The guard's rewards come a word at a time, so a good hypothesis may fall further behind. */
  private static final double GUARDED_MARGIN = 1.4;

  /** An insistent search rewards the source's words this many times as much, and prunes less. */
  private static final double INSISTENCE = 3;

  private static final double INSISTENT_MARGIN = 4;

  /** Whether the lexicon steers the search, and then aligns and checks its output. */
  public boolean guards() {
    return codec.has(Feature.GUARD);
  }

  /**
   * Encodes a sentence for the decoder and the tags of a level.
   *
   * @param before the sentences that precede it in its text
   * @param verbatim its parts that are to be copied
   */
  public EncodedSentence encode(
      String sentence, List<String> before, List<String> verbatim, Manifest.Control control) {
    List<Integer> last =
        ImmutableList.<Integer>builder().addAll(control.tags()).add(codec.tokens().end()).build();
    if (!guards() && !codec.has(Feature.HINTS)) {
      int[] ids = Ints.concat(codec.sourceIds(sentence), Ints.toArray(last));
      Input input = Input.unmarked(control.decoder(), ids);
      return new EncodedSentence(sentence, input, input.ids(), Evidence.none());
    }
    Manifest manifest = codec.manifest();
    SourceReader reader =
        new SourceReader(
            Lexicon.shipped(),
            codec.tokenizer(),
            codec.folding(),
            manifest.prompt(),
            manifest.hintFormat());
    MarkedSource source =
        reader.read(sentence, before, verbatim, Withheld.NOTHING).followedBy(last);
    if (source.ids().length() > codec.tokens().maxLength()) {
      source =
          reader.plain().read(sentence, List.of(), verbatim, Withheld.NOTHING).followedBy(last);
    }
    return new EncodedSentence(
        sentence,
        new Input(control.decoder(), source.ids(), source.marks()),
        ImmutableIntArray.copyOf(source.ownIds()),
        guards()
            ? new Evidence(sentence, source.expectations(), Measures.in(sentence))
            : Evidence.none());
  }

  /** The search for the best translation. Without the lexicon, attention has to align it. */
  public Query best(EncodedSentence sentence, int width) {
    double margin = guards() ? GUARDED_MARGIN : MARGIN;
    return query(sentence, new Search(width, 1, margin, 1, false, !guards()), 1);
  }

  /** The same, pressed harder to translate every word. */
  public Query insistent(EncodedSentence sentence, int width) {
    return query(sentence, new Search(width, 1, INSISTENT_MARGIN, 1, true, !guards()), INSISTENCE);
  }

  /** The search for some of the best translations. */
  public Query several(EncodedSentence sentence, int count) {
    return query(sentence, Search.forSeveral(count, count), 1);
  }

  /** Returns an output's text, with the letters that folding took from the source's names. */
  public String text(EncodedSentence sentence, Hypothesis output) {
    String text = codec.text(output);
    return codec.has(Feature.FOLDING) && codec.manifest().sourceLanguage().equals("es")
        ? new Names(Lexicon.shipped()).respell(sentence.text(), text)
        : text;
  }

  private Query query(EncodedSentence sentence, Search search, double insistence) {
    Tokenizer target = codec.tokenizer().target();
    ScoreProcessor processor = LoopGuard.start(sentence.ownIds().toArray(), target);
    if (guards()) {
      processor =
          processor.and(
              LexiconGuard.start(sentence.evidence(), target, codec.tokens().end(), insistence));
    }
    return new Query(
        sentence.input(), search, codec.lengthCap(sentence.ownIds().length()), processor);
  }
}
