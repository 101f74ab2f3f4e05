package dev.llano.internal.text;

import dev.llano.internal.engine.SentenceEngine;
import java.util.List;
import java.util.function.Consumer;

/** Cuts a passage into the pieces that are translated one by one. */
public final class Segmenter {
  private final SentenceEngine engine;
  private final Terms terms;

  /** Creates a segmenter for a model and a glossary. */
  public Segmenter(SentenceEngine engine, Terms terms) {
    this.engine = engine;
    this.terms = terms;
  }

  /** Reports, in order, each sentence in a range of text, or its parts if it is too long. */
  public void segment(String text, Span range, Consumer<Span> segments) {
    for (Span found : SentenceSplitter.split(range.of(text))) {
      Span span = found.plus(range.start());
      String sentence = span.of(text);
      List<Span> slots =
          Slot.find(sentence, terms, engine::carries).stream().map(Slot::span).toList();
      ClauseSplitter.split(sentence, slots, part -> fits(part.of(sentence)))
          .forEach(part -> segments.accept(part.plus(span.start())));
    }
  }

  private boolean fits(String sentence) {
    PreparedSentence prepared = PreparedSentence.of(sentence, terms, engine::carries, false);
    return !prepared.needsModel() || engine.fits(prepared.input().toString());
  }
}
