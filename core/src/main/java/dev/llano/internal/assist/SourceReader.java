package dev.llano.internal.assist;

import dev.llano.bpe.Tokenizer;
import dev.llano.internal.engine.Folding;
import dev.llano.internal.lexicon.Expectation;
import dev.llano.internal.lexicon.Lexicon;
import dev.llano.internal.spanish.Cues;
import dev.llano.internal.spanish.Respelling;
import dev.llano.internal.spanish.Tagger;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Reads Spanish sentences for one model, in translation and in training alike.
 *
 * @param prompt the text that precedes each sentence
 * @param hintFormat the version of the hints that the model has learnt to read, or 0 for none
 */
public record SourceReader(
    Lexicon lexicon, Tokenizer tokenizer, Folding folding, String prompt, int hintFormat) {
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
              Respelling spelt = Respelling.of(SAMPLE, List.of());
              Reading.of(Tagger.parse(spelt, Lexicon.shipped()), List.of(), translations);
              NumberWords.in(SAMPLE);
            },
            "llano-tables");
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler((failed, failure) -> {});
    thread.start();
  }

  /**
   * Reads a sentence, leaving its {@code verbatim} parts as they are.
   *
   * @param before the sentences that precede it in its text
   */
  public MarkedSource read(
      String sentence, List<String> before, List<String> verbatim, Withheld withheld) {
    Respelling spelt = hinting() ? Respelling.of(sentence, verbatim) : Respelling.none(sentence);
    Annotations notes = new Annotations(this, spelt, before, verbatim, withheld);
    MarkedTokens tokens = new MarkedTokens(tokenizer, folding, hintFormat);
    if (hinting()) {
      tokens.text(prompt, Mark.NONE);
      Cues.of(before, spelt.text(), lexicon).forEach(cue -> tokens.hint(cue, Mark.CONTEXT));
      weave(spelt.text(), notes.rewrites(), notes.hints(), tokens);
    } else {
      tokens.text(prompt + sentence, Mark.NONE);
    }
    List<Expectation> expectations =
        notes.expectations().stream()
            .map(it -> it.at(spelt.typedStart(it.start()), spelt.typedEnd(it.end())))
            .toList();
    return new MarkedSource(tokens.ids(), tokens.marks(), expectations);
  }

  boolean hinting() {
    return hintFormat > 0;
  }

  /** Returns this reader without hints. */
  public SourceReader plain() {
    return new SourceReader(lexicon, tokenizer, folding, prompt, 0);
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
        tokens.hint(hints.get(next).english(), hints.get(next).mark());
        done = hints.get(next).at();
      }
      tokens.text(sentence.substring(done, stop.start()), Mark.NONE);
      tokens.text(stop.english(), stop.mark());
      done = stop.end();
    }
  }
}
