package dev.llano.internal.sentence;

import dev.llano.internal.text.Deadline;
import dev.llano.internal.text.LanguageRules;
import dev.llano.internal.text.Notation;
import dev.llano.internal.text.Span;
import java.util.List;
import java.util.function.Predicate;

/** Cuts a passage into the pieces that are translated one by one. */
public final class Segmenter {
  private final Protector protector;
  private final Predicate<String> fits;

  /** Creates a segmenter for a model, which says whether a prepared sentence {@code fits}. */
  public Segmenter(Protector protector, Predicate<String> fits) {
    this.protector = protector;
    this.fits = fits;
  }

  /** The language of the text. */
  public LanguageRules language() {
    return protector.language();
  }

  /** Finds the sentences in a range of text. This is quick, and {@link #parts} is not. */
  public List<Span> sentences(String text, Span range, Deadline deadline) {
    deadline.check();
    return new SentenceSplitter(language())
        .split(range.of(text), deadline).stream()
            .map(sentence -> sentence.plus(range.start()))
            .toList();
  }

  /** Returns a sentence of a text, or its parts in order if it is too long. */
  public List<Span> parts(String text, Span span, Deadline deadline) {
    deadline.check();
    String sentence = span.of(text);
    List<Span> slots = protector.slots(sentence).stream().map(Slot::span).toList();
    return LongSentenceSplitter.split(
            language(), sentence, slots, part -> fits(part.of(sentence)), deadline)
        .stream()
        .map(part -> part.plus(span.start()))
        .toList();
  }

  private boolean fits(String sentence) {
    PreparedSentence prepared = protector.protect(sentence, Notation.UNKNOWN);
    return !prepared.needsModel() || fits.test(prepared.input().toString());
  }
}
