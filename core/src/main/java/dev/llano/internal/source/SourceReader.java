package dev.llano.internal.source;

import dev.llano.bpe.Tokenizer;
import dev.llano.internal.lexicon.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Reads Spanish sentences for one model, in translation and in training alike.
 *
 * @param prompt the text that precedes each sentence
 * @param hinting whether the model has learnt to read hints
 */
public record SourceReader(
    Lexicon lexicon, Tokenizer tokenizer, Folding folding, String prompt, boolean hinting) {
  /** Reading it loads every table, and the classes that use them. */
  private static final String SAMPLE = "Ayer pagaron dos casas nuevas en Madrid.";

  private static final AtomicBoolean PRELOADED = new AtomicBoolean();

  /**
   * Starts, once, to load the word tables on another thread, so that the first sentence need not
   * wait. A table that fails to load fails again, and is reported, when a sentence needs it.
   */
  public static void preload() {
    if (PRELOADED.getAndSet(true)) {
      return;
    }
    Thread thread =
        new Thread(
            () -> {
              Translations translations = new Translations(Lexicon.shipped(), Withheld.NOTHING);
              Reading.of(Word.in(SAMPLE), translations);
              NumberWords.in(SAMPLE);
              Expressions.shipped();
            },
            "llano-tables");
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler((failed, failure) -> {});
    thread.start();
  }

  /** Reads a sentence, leaving its {@code verbatim} parts as they are. */
  public Source read(String sentence, List<String> verbatim, Withheld withheld) {
    Annotations notes = new Annotations(this, sentence, verbatim, withheld);
    MarkedTokens tokens = new MarkedTokens(tokenizer, folding);
    if (hinting) {
      tokens.text(prompt, Mark.NONE);
      weave(sentence, notes.rewrites(), notes.hints(), tokens);
    } else {
      tokens.text(prompt + sentence, Mark.NONE);
    }
    return new Source(tokens.ids(), tokens.marks(), notes.expectations(), notes.openings());
  }

  /** Returns this reader without hints. */
  public SourceReader plain() {
    return new SourceReader(lexicon, tokenizer, folding, prompt, false);
  }

  private static void weave(
      String sentence, List<Rewrite> rewrites, List<Insertion> hints, MarkedTokens tokens) {
    int done = 0;
    int next = 0;
    List<Rewrite> stops = new ArrayList<>(rewrites);
    stops.add(new Rewrite(sentence.length(), sentence.length(), "", false));
    for (Rewrite stop : stops) {
      for (; next < hints.size() && hints.get(next).at() <= stop.start(); next++) {
        tokens.text(sentence.substring(done, hints.get(next).at()), Mark.NONE);
        tokens.hint(hints.get(next));
        done = hints.get(next).at();
      }
      tokens.text(sentence.substring(done, stop.start()), Mark.NONE);
      if (stop.mark() == Mark.INSTEAD) {
        tokens.instead(stop.english());
      } else {
        tokens.text(stop.english(), stop.mark());
      }
      done = stop.end();
    }
  }
}
